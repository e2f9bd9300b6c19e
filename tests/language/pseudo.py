"""Telling English from the pseudo-languages, in which no word has a plain vowel."""

import re

from tercet.language.choosing import own_names

# Addresses, a command and our name, then the dates and the "or" that Polish lends.
UNTRANSLATED = re.compile(
    r"https?://\S+|tercet serve( --\w+)*|\bTercet\b"
    r"|\d+ (sty|lut|mar|kwi|maj|cze|lip|sie|wrz|paź|lis|gru) \d{4}|\blub\b"
)


def english_in(texts):
    """The texts that hold a word which bypassed the catalogues. A lone letter is only a mark."""

    def bypassed(text):
        words = re.findall(r"[^\W\d_]{2,}", UNTRANSLATED.sub(" ", text))
        return any(re.search("[aeiouyAEIOUY]", word) for word in words)

    return sorted(set(filter(bypassed, texts)) - set(own_names().values()))
