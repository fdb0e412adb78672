#!/bin/sh
# Engraves the landing page's sample. Needs lilypond, pdftoppm (poppler-utils) and ImageMagick.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

lilypond --silent -dno-point-and-click -o "$work/page" greensleeves.ly
pdftoppm -r 240 -gray -singlefile "$work/page.pdf" "$work/page"
convert "$work/page.pgm" -depth 4 -strip -quality 90 ../src/features/landing/sample-page.png

# A remote is deployed by itself, so this one has its own copy of the upload dialog's tips.
cp ../../mf-scanner/src/features/upload/tips/*.webp ../src/common/photos/
