part-ordinal = { $number ->
    [1] erste
    [2] zweite
    [3] dritte
    [4] vierte
    [5] fünfte
    [6] sechste
    [7] siebte
   *[8] achte
}
part-ordinal-capital = { $number ->
    [1] Erste
    [2] Zweite
    [3] Dritte
    [4] Vierte
    [5] Fünfte
    [6] Sechste
    [7] Siebte
   *[8] Achte
}
part-row-ordinal = { $number ->
    [1] oberste
   *[other] { part-ordinal }
}
stage-row = { $number ->
        [1] Oberste Reihe
       *[other] { part-ordinal-capital } Reihe
    }
    .inline = { part-row-ordinal } Reihe
    .acc = die { part-row-ordinal } Reihe
stage-column = { part-ordinal-capital } Spalte
    .inline = { part-ordinal } Spalte
    .acc = die { part-ordinal } Spalte
stage-last-three = Letzte drei
    .inline = letzte drei
    .acc = die letzten drei Steine
stage-final-walk = Heimweg
    .acc = den Heimweg
stages-two = { $first } und { $second-inline }
stages-several = { $first } bis { $second-inline }

topic-one-tile = Stein für Stein
topic-last-two = die letzten zwei zusammen
topic-both-tiles = beide Steine zusammen
topic-rotation = der letzte wird eingedreht
topic-straight-in = der letzte geht direkt hinein
topic-go-round = nur noch im Kreis
topic-blank-home = die Lücke geht an ihren Platz
topic-short-cut = eine Abkürzung
topic-undo = sofort zurücknehmen
topic-blocked-pair = das Paar blockiert sich
topic-other-way = andersherum drehen
topic-earlier-tile = ein früherer Stein liegt falsch

part-turn = { $clockwise ->
    [yes] im Uhrzeigersinn
   *[no] gegen den Uhrzeigersinn
}
part-slides-away = { $count ->
    [one] fehlt nur noch ein Zug
   *[other] fehlen nur noch { $count } Züge
}
tutor-bring-home = Bring die { $tile } an ihren Platz auf { $cell }.
tutor-bring-until-walk = Bring die { $tile } nach { $cell }. Das ist ihr Platz bis zum Heimweg der Lücke.
tutor-seat = Bring die { $tile } an ihren Platz auf { $cell }. Vielleicht muss sie kurz ausweichen, wenn die { $last } hineinkommt.
tutor-seat-until-walk = Bring die { $tile } nach { $cell }. Das ist ihr Platz bis zum Heimweg der Lücke. Vielleicht muss sie kurz ausweichen, wenn die { $last } hineinkommt.
tutor-bring-below-home = Du hast { $tiles } gesetzt. Bring jetzt die { $last } nach { $cell }, direkt unter ihren Platz.
tutor-park = Die { $lead } und die { $trail } kommen zusammen hinein. Parke die { $lead } deshalb auf dem Platz der { $trail }, also auf { $cell }.
tutor-park-from-home = Die { $trail } kommt nicht hinein, solange die { $lead } an ihrem Platz liegt. Parke die { $lead } deshalb auf dem Platz der { $trail }, also auf { $cell }.
tutor-park-in-column = Die letzten zwei Reihen löst du spaltenweise, die { $lead } zusammen mit der { $trail }. Parke die { $lead } deshalb auf dem Platz der { $trail }, also auf { $cell }.
tutor-fetch = Die { $lead } ist auf { $parked } geparkt. Bring jetzt die { $trail } direkt { $side-there }, nach { $cell }.
tutor-fetch-to-parked = Die { $lead } liegt schon auf dem Platz der { $trail }. Lass sie dort geparkt und bring die { $trail } direkt { $side-there }, nach { $cell }.
tutor-move-away = Bring die { $trail } aus dem Weg, nach { $cell }, damit sie nicht eingesperrt wird, wenn du die { $lead } parkst.
tutor-unblock = Die { $lead } und die { $trail } blockieren sich. Bring die { $trail } aus dem Weg, nach { $cell }, und zieh dabei die { $lead } heraus. Dann stell beide neu auf.
tutor-turn-shorter = Die Steine { $tiles-bare } können nur in ihrem Quadrat kreisen, und { part-turn } ist der Weg kürzer.
tutor-turn-either = Die Steine { $tiles-bare } können nur in ihrem Quadrat kreisen, und { part-turn } ist der Weg genauso kurz wie andersherum.
tutor-turn-back = Du machst einen Umweg. Dreh die drei Steine { part-turn }.
tutor-walk-home = Jetzt muss nur noch die Lücke an ihren Platz auf { $cell }.
tutor-goal-near = Bis zum Ziel { part-slides-away }.
tutor-walk-near = Bis zum Heimweg der Lücke { part-slides-away }.

part-first = { $whole ->
    [yes] {""}
   *[no] {" "}zuerst
}
tutor-one-slide = die { $tile } { $direction }
tutor-a-locked-tile = einen festen Stein
tutor-slide = Schieb{ part-first } { $slides }.
tutor-slide-line = Schieb { $tiles } { $direction }.
tutor-slide-two-lines = Schieb { $tiles } { $direction }, dann { $next_tiles } { $next_direction }.
tutor-slide-now = Die Lücke ist direkt { $side-side } der { $tile }, also schieb{ part-first } { $slides }.
tutor-steer = Die { $tile } soll{ part-first } { $direction }. Lenke dazu die Lücke direkt { $direction-there }, nach { $cell }.
tutor-steer-round = Die { $tile } soll{ part-first } { $direction }. Lenke dazu die Lücke direkt { $direction-there }, nach { $cell }, ohne { $obstacles } zu bewegen.
tutor-steer-and-slide = Lenke die Lücke nach { $cell }, direkt { $side-side } die { $tile }, und schieb dann { $slides }.
tutor-steer-round-and-slide = Lenke die Lücke nach { $cell }, direkt { $side-side } die { $tile }, ohne { $obstacles } zu bewegen. Schieb dann { $slides }.
tutor-keep-free = Damit die { $tile } nicht eingesperrt wird, schieb{ part-first } { $slides }.
tutor-bring-along = Wähle den Weg, der die { $tile } mitnimmt: Schieb{ part-first } { $slides }.
tutor-finish-pair = Die { $tile } liegt an ihrem Platz. Schieb { $slides }, dann ist das Paar fertig.
tutor-go-on-rotating = Dreh die { $tile } weiter ein: Schieb { $slides }.
tutor-restore = Die { $tile } ist drin. Stell jetzt die Reihe wieder her: Schieb { $slides }.
tutor-lift = Die Lücke ist auf dem Platz der { $tile }, also schieb die { $tile } einfach nach oben.
tutor-finish-last-three = Um die letzten drei abzuschließen, schieb { $slides }.
tutor-undo = Nimm das sofort zurück: Schieb { $slides }.

tutor-finishes-stage = Damit hast du { $stage-acc } geschafft.
tutor-no-rotation = Damit ist die Reihe ohne Drehung fertig.
tutor-rotates-in = So drehst du die { $last } ein und schiebst { $tiles } bis zum nächsten Schritt hinaus.
tutor-restore-next = Im nächsten Schritt stellst du die Reihe wieder her.

tutor-solve-as-if = Löse das Brett so, als gehörte die Lücke in die letzte Ecke. Die letzten Züge bringen sie dann an ihren Platz auf { $cell }.
tutor-wrong-tile = Diese drei zu drehen reicht nicht: Die { $tile } liegt auf { $cell }, wo die { $owner } hingehört.
tutor-only-looks-right = Diese drei zu drehen reicht nicht: Die { $tile } liegt auf { $cell } nur scheinbar richtig, denn dort gehört die { $owner } hin.
tutor-pair-comes-first = Diese drei zu drehen reicht nicht: Die { $lead } ist geparkt und muss zusammen mit der { $trail } hinein.
tutor-left-home = Die { $tile } war schon fest, hat aber ihren Platz verlassen.
tutor-left-stage = Du hattest { $stage-acc } schon geschafft, aber jetzt fehlt dort die { $tile }.
tutor-left-rotation = Die Lücke hat die Drehung verlassen, bevor die Reihe wiederhergestellt war.
tutor-left-walk = Die Lücke ist vom Heimweg abgekommen.

printed-key = Die Lücke ist ein Punkt. Ein Stein in [Klammern] ist fertig.
printed-slides = Schieb { $slides } ({ $text }).

tutor-a-tile = die { $tile }
    .bare = { $tile }
list-nor = { $first } oder { $second }
