% The landing page's sample. The tune is traditional English (16th century); the bass is ours.
% `npm run sample` in mf-marketing engraves it.
\version "2.24.0"

#(set-global-staff-size 23)

\header {
  title = "Greensleeves"
  composer = "Traditional English"
  tagline = ##f
}

\paper {
  #(set-paper-size "a4")
  top-margin = 20\mm
  bottom-margin = 22\mm
  left-margin = 17\mm
  right-margin = 17\mm
  indent = 0
  ragged-last-bottom = ##f
  markup-system-spacing.padding = 3
  bookTitleMarkup = \markup \column {
    \fill-line { \fontsize #6 \fromproperty #'header:title }
    \vspace #0.6
    \fill-line { \null \italic \fromproperty #'header:composer }
  }
}

melody = \fixed c' {
  \key e \minor
  \time 3/4
  \tempo 4 = 120
  \partial 4 e4 |
  g2 a4 | b4. c'8 b4 | a2 fis4 | d4. e8 fis4 | g2 e4 | e4. dis8 e4 | \break
  fis2 dis4 | b,2 e4 | g2 a4 | b4. c'8 b4 | a2 fis4 | d4. e8 fis4 | \break
  g4. fis8 e4 | dis4. cis8 dis4 | e2.~ | e2 r4 | d'2. | d'4. cis'8 b4 | a2 fis4 | \break
  d4. e8 fis4 | g2 e4 | e4. dis8 e4 | fis2 dis4 | b,2. | d'2. | \break
  d'4. cis'8 b4 | a2 fis4 | d4. e8 fis4 | g4. fis8 e4 | dis4. cis8 dis4 | e2. \bar "|."
}

bass = \fixed c {
  \clef bass
  \key e \minor
  \time 3/4
  \partial 4 r4 |
  e4 g b | g,4 d g | d4 fis a | b,4 d fis | c4 e g | a,4 c e |
  b,4 fis b | <b, dis>2 r4 | e4 g b | g,4 d g | d4 fis a | b,4 d fis |
  c4 e g | b,4 fis a | e4 g b | <e g>2 r4 | g,4 d g | b4 g d | d4 fis a |
  b,4 d fis | c4 e g | a,4 c e | b,4 fis b | dis4 b, a, | g,4 d g |
  b4 g d | d4 fis a | b,4 d fis | c4 e g | b,4 fis a | <e g b>2.
}

\score {
  \new PianoStaff <<
    \new Staff \melody
    \new Staff \bass
  >>
}
