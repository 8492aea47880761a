#!/bin/sh
# Add the application in this folder to your menu, to the .lse file type and to ~/.local/bin. --remove undoes it.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/lse-studio.desktop
type=$data/mime/packages/lse-studio.xml
icon=$data/icons/hicolor/scalable/apps/lse-studio.svg
link=$HOME/.local/bin/lse

case "${1-}" in
--remove)
    rm -f "$entry" "$type" "$icon"
    if [ "$(readlink "$link")" = "$here/lse" ]; then rm "$link"; fi
    echo "Removed. Your projects are untouched, and you can now delete $here."
    ;;
"")
    install -D -m 644 "$here/lse-studio.xml" "$type"
    install -D -m 644 "$here/lse-studio.svg" "$icon"
    mkdir -p "$data/applications" "$HOME/.local/bin"
    # A desktop entry escapes its command twice: as a quoted argument, then as a string.
    quoted=$(printf '%s' "$here/lse" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    # GLib looks the program up without undoing %%, so such a path goes second.
    case $here in *%*) runner="env " ;; *) runner="" ;; esac
    { grep -v '^Exec=' "$here/lse-studio.desktop"; printf 'Exec=%s"%s" %%f\n' "$runner" "$quoted"; } >"$entry"
    if [ ! -e "$link" ]; then
        ln -sf "$here/lse" "$link"
    elif [ "$(readlink "$link")" != "$here/lse" ]; then
        echo "$link is another program and was left alone. This one's command is $here/lse."
    fi
    echo "LSE Studio is in your menu. Keep $here where it is."
    ;;
*)
    echo "Usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
