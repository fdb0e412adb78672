#!/usr/bin/env bash
# Regenerates the training pages, trains the detector and writes it to omr/models. See docs/training.md.
set -euo pipefail

if [ $# -lt 2 ]; then
  echo 'usage: npm run train -- CORPUS_DIR WORK_DIR [OPTIONS]  (docs/training.md gives the options)' >&2
  exit 2
fi
corpus=$1
work=$2
shift 2
here=$(dirname "$0")
tsx=$here/../node_modules/.bin/tsx
python=${PYTHON:-python3}
fonts=${LILYPOND_FONTS:-$(lilypond -e '(begin (display (ly:get-option (quote datadir))) (exit 0))' 2>/dev/null)/fonts/otf}

"$tsx" "$here/data/generate.ts" --corpus "$corpus" --lilypond-fonts "$fonts" --out "$work"
"$tsx" "$here/data/lilypond/generate.ts" --corpus "$corpus" --out "$work"

# Keeps glibc from returning each batch's memory to the system, only to fault it in again.
export MALLOC_MMAP_THRESHOLD_=4000000000 MALLOC_TRIM_THRESHOLD_=4000000000
"$python" "$here/train.py" --data "$work" --out "$work/checkpoint.pt" "$@"
"$python" "$here/evaluate.py" --data "$work" --checkpoint "$work/checkpoint.pt"
"$python" "$here/export.py" --data "$work" --checkpoint "$work/checkpoint.pt" --out "$here/../models"
