"""Telling English from the pseudo-languages, in which no word has a plain vowel."""

import re

# What is the same in every language: names, commands, addresses, and Polish for "or".
UNTRANSLATED = re.compile(r"https?://\S+|tercet serve( --\w+)*|\bTercet\b|\blub\b")


def english_in(texts, allowed=()):
    """The texts that hold a word which bypassed the catalogues. A lone letter is a key or a mark."""

    def bypassed(text):
        words = re.findall(r"[^\W\d_]{2,}", UNTRANSLATED.sub(" ", text))
        return any(re.search("[aeiouyAEIOUY]", word) for word in set(words) - set(allowed))

    return sorted(set(filter(bypassed, texts)))
