// Tells a browser that is too old for the page so. It is no module, and uses only the oldest syntax.

{
  const chrome = /Chrome\/(\d+)/.exec(navigator.userAgent);
  // Safari gained aspect-ratio in version 15, together with the rest of what the page needs.
  const modern = "CSS" in window && CSS.supports("aspect-ratio", "1") && "ListFormat" in Intl;
  const notice = document.getElementById("too-old");
  if (notice) notice.hidden = modern && !(chrome && Number(chrome[1]) < 95);
}
