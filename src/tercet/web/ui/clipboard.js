// Copying some text that is on the page.

/**
 * A page on plain HTTP has no clipboard API, but may still copy what is selected.
 * @param {string} text
 * @param {Element | null} shown Where it stands. It is left selected.
 */
export async function copyText(text, shown) {
  if (shown) getSelection()?.selectAllChildren(shown);
  const written = navigator.clipboard?.writeText(text).then(() => true);
  return (await written?.catch(() => false)) || document.execCommand("copy");
}
