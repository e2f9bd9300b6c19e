#!/bin/sh
# The tests and the site's kits print scripts that Tercet has no font of its own for.
for font in NotoSansCJK-Regular NotoSansDevanagari-Regular NotoColorEmoji; do
    find /usr/share/fonts -name "$font.*" 2>/dev/null | grep -q . || missing=yes
done
[ -z "${missing:-}" ] || sh scripts/install.sh fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji ||
    echo "Printing Chinese and other scripts may fail without the Noto fonts." >&2
