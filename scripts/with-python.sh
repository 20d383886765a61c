#!/bin/sh
# Runs its arguments with Python 3.11 or later: $PYTHON if that is set, or the first one found.
for python in "${PYTHON:-python3}" python python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$@"
    fi
    [ -z "$PYTHON" ] || break
done
found=$("${PYTHON:-python3}" --version 2>&1) || found="not there"
echo "FreeCell Coach needs Python 3.11 or later, and ${PYTHON:-python3} is $found." >&2
echo "Install a newer one, or name it: make play PYTHON=/path/to/python3.12" >&2
exit 1
