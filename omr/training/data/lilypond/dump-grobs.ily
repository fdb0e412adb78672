%% Writes NAME.grobs beside the PostScript: one line of JSON for the page, then one for each printed
%% graphical object ("grob"). grobs.ts describes the fields. Places are read from the finished page's
%% own drawing commands, so they are where the ink is.

#(begin
  (define (json value)
    (cond ((boolean? value) (if value "true" "false"))
          ((number? value) (if (finite? value) (number->string (/ (round (* 1000.0 value)) 1000)) "0"))
          ((symbol? value) (json (symbol->string value)))
          ((string? value) (string-append "\"" value "\""))
          ((vector? value) (string-append "[" (string-join (map json (vector->list value)) ",") "]"))
          (else (string-append
                 "{"
                 (string-join (map (lambda (field) (string-append (json (car field)) ":" (json (cdr field))))
                                   (filter cdr value))
                              ",")
                 "}"))))

  (define ids (make-hash-table))
  (define last-id 0)
  (define (id-of grob)
    (and (ly:grob? grob)
         (or (hashq-ref ids grob)
             (begin (set! last-id (1+ last-id)) (hashq-set! ids grob last-id) last-id))))

  (define (grobs-in grob name)
    (let ((array (ly:grob-object grob name #f)))
      (if array (ly:grob-array->list array) '())))

  ;; Calls (visit expression x y) on each drawing command, and on each grob without entering it.
  (define (walk expression x y visit)
    (if (pair? expression)
        (case (car expression)
          ((combine-stencil) (for-each (lambda (part) (walk part x y visit)) (cdr expression)))
          ((translate-stencil)
           (walk (caddr expression) (+ x (caadr expression)) (+ y (cdadr expression)) visit))
          ((color output-attributes with-outline) (walk (caddr expression) x y visit))
          (else (visit expression x y)))))

  (define (piece name x y across up)
    `((name . ,name) (baseline . ,y)
      (left . ,(+ x (car across))) (right . ,(+ x (cdr across)))
      (bottom . ,(+ y (car up))) (top . ,(+ y (cdr up)))))

  ;; The letters and figures of a run of text. Each glyph is (advance heights x y ...).
  (define (characters text glyphs x y)
    (if (or (null? text) (null? glyphs))
        '()
        (let ((advance (caar glyphs))
              (heights (cadar glyphs)))
          (cons (piece (if (char-set-contains? char-set:letter+digit (car text)) (string (car text)) "?")
                       x y (cons 0 advance) heights)
                (characters (cdr text) (cdr glyphs) (+ x advance) y)))))

  (define (pieces-of expression x y)
    (let ((found '()))
      (walk expression x y
            (lambda (command x y)
              (case (car command)
                ((named-glyph)
                 (let ((glyph (ly:font-get-glyph (cadr command) (caddr command))))
                   (set! found (cons (piece (caddr command) x y
                                            (ly:stencil-extent glyph X) (ly:stencil-extent glyph Y))
                                     found))))
                ((round-filled-box)
                 (set! found (cons (piece "box" x y
                                          (cons (- (second command)) (third command))
                                          (cons (- (fourth command)) (fifth command)))
                                   found)))
                ((draw-line)
                 (set! found (cons (piece "line" x y
                                          (ordered-cons (third command) (fifth command))
                                          (ordered-cons (fourth command) (sixth command)))
                                   found)))
                ((utf-8-string)
                 (walk (fourth command) x y
                       (lambda (run x y)
                         (if (eq? (car run) 'glyph-string)
                             (set! found (append (characters (string->list (third command)) (sixth run) x y)
                                                 found)))))))))
      (list->vector found)))

  (define (dots-of grob)
    (let* ((event (event-cause grob))
           (duration (and event (ly:event-property event 'duration #f))))
      (if duration (ly:duration-dot-count duration) 0)))

  (define (details grob)
    (case (grob::name grob)
      ((NoteHead)
       `((position . ,(ly:grob-staff-position grob))
         (dots . ,(dots-of grob))
         (stem . ,(id-of (ly:grob-object grob 'stem)))
         (accidental . ,(id-of (ly:grob-object grob 'accidental-grob)))))
      ((Rest) `((dots . ,(dots-of grob))))
      ((MultiMeasureRest) `((bars . ,(ly:grob-property grob 'measure-count))))
      ((Stem)
       (let ((beam (ly:grob-object grob 'beam #f)))
         `((direction . ,(ly:grob-property grob 'direction))
           (durationLog . ,(ly:grob-property grob 'duration-log))
           (beamed . ,(and beam (list->vector (map id-of (grobs-in beam 'normal-stems))))))))
      ((Tie) `((from . ,(id-of (ly:spanner-bound grob LEFT))) (to . ,(id-of (ly:spanner-bound grob RIGHT)))))
      ((LaissezVibrerTie) `((from . ,(id-of (ly:grob-object grob 'note-head)))))
      ((RepeatTie) `((to . ,(id-of (ly:grob-object grob 'note-head)))))
      ((ClefModifier) `((clef . ,(id-of (ly:grob-parent grob X))) (direction . ,(ly:grob-property grob 'direction))))
      (else '())))

  (define (write-grob grob expression x y extra port)
    (display (json `((id . ,(id-of grob)) (name . ,(grob::name grob)) (x . ,x) (y . ,y)
                     (pieces . ,(pieces-of expression x y)) ,@extra ,@(details grob)))
             port)
    (newline port))

  ;; Where two voices share a head, one of the two is not printed, but its stem is.
  (define (write-hidden-heads stem x y port)
    (define (offset head axis)
      (let ((system (ly:grob-system stem)))
        (- (ly:grob-relative-coordinate head system axis) (ly:grob-relative-coordinate stem system axis))))
    (for-each (lambda (head)
                (if (ly:grob-property head 'transparent #f)
                    (write-grob head (ly:stencil-expr (ly:grob-property head 'stencil empty-stencil))
                                (+ x (offset head X)) (+ y (offset head Y)) '((hidden . #t)) port)))
              (grobs-in stem 'note-heads)))

  (define unlabelled '(LyricText LyricHyphen Beam Slur Flag LedgerLineSpanner StaffSymbol TabNoteHead))

  (define (dump-grobs paper pages)
    (call-with-output-file (string-append (ly:parser-output-name) ".grobs")
      (lambda (port)
        (set-port-encoding! port "UTF-8")
        (display (json `((width . ,(ly:output-def-lookup paper 'paper-width))
                         (height . ,(ly:output-def-lookup paper 'paper-height))
                         (spaceMicrons . ,(* 1000 (ly:output-def-lookup paper 'output-scale)))))
                 port)
        (newline port)
        (walk (ly:stencil-expr (ly:prob-property (car pages) 'stencil)) 0 0
              (lambda (command x y)
                (if (and (eq? (car command) 'grob-cause) (not (memq (grob::name (cadr command)) unlabelled)))
                    (let ((grob (cadr command)))
                      (write-grob grob (caddr command) x y '() port)
                      (if (eq? (grob::name grob) 'Stem) (write-hidden-heads grob x y port))))))))))

\paper { #(define page-post-process dump-grobs) }
