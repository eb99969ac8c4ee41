stars = { $count ->
        [0] Keine Sterne
        [one] Ein Stern
       *[other] { $count } Sterne
    }
    .inline = { $count ->
        [0] keine Sterne
        [one] ein Stern
       *[other] { $count } Sterne
    }
stars-this-week = { $count ->
    [one] Ein Stern diese Woche
   *[other] { $count } Sterne diese Woche
}
stars-on-offer = Für höchstens { $fewest } Züge gibt es drei Sterne, für höchstens { $moves } noch zwei.
stars-with-help = Mit Hilfe gibt es für höchstens { part-moves-acc } zwei Sterne.
solution-was-seen = Du hast die Lösung dieses Bretts gesehen, daher gibt es keine Sterne.
stars-with-solution = Wurde die Lösung gezeigt, gibt es keine Sterne.
no-par = Diese Partie hat kein Par. Mach so viele Züge, wie du magst.
praise-perfect = Perfekt: Kürzer geht es nicht
praise-fewer = { part-moves } weniger als zuvor
praise-first-daily = Dein erstes Tagesrätsel
praise-week = Dein Bestwert der Woche
praise-tidy = Sauber gelöst
praise-unaided = Ganz allein geschafft
praise-finished = Du hast durchgehalten
praise-seen = Jetzt kennst du den Weg
try-for-fewer = Geht es kürzer?
meter-up-to = Bis { part-moves } für
meter-finish = Lösen bringt
praise-first-three = Deine ersten drei Sterne
praise-best-yet = Dein bisher bestes Tagesrätsel
praise-tutor = { part-moves } weniger als der Tutor
praise-yesterday = { part-moves } weniger als gestern
praise-average = { part-moves } unter deinem Schnitt
praise-stages = { $count ->
    [one] Eine Etappe so gut wie der Tutor
   *[other] { $count } Etappen so gut wie der Tutor
}
