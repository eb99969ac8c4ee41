part-ordinal = { $number ->
    [1] primera
    [2] segunda
    [3] tercera
    [4] cuarta
    [5] quinta
    [6] sexta
    [7] séptima
   *[8] octava
}
part-ordinal-capital = { $number ->
    [1] Primera
    [2] Segunda
    [3] Tercera
    [4] Cuarta
    [5] Quinta
    [6] Sexta
    [7] Séptima
   *[8] Octava
}
stage-row = { part-ordinal-capital } fila
    .inline = { part-ordinal } fila
    .the = la { part-ordinal } fila
    .de = de la { part-ordinal } fila
    .en = en la { part-ordinal } fila
stage-column = { part-ordinal-capital } columna
    .inline = { part-ordinal } columna
    .the = la { part-ordinal } columna
    .de = de la { part-ordinal } columna
    .en = en la { part-ordinal } columna
stage-last-three = Tres últimas
    .inline = tres últimas
    .the = las tres últimas fichas
    .de = de las tres últimas fichas
    .en = en las tres últimas fichas
stage-final-walk = Recorrido final
    .inline = recorrido final
    .the = el recorrido final
    .de = del recorrido final
    .en = en el recorrido final
stages-two = { $first } y { $second-inline }
stages-several = De { $first-inline } a { $second-inline }

topic-one-tile = ficha por ficha
topic-last-two = las dos últimas entran juntas
topic-both-tiles = las dos fichas entran juntas
topic-rotation = la última entra con un giro
topic-straight-in = la última entra directamente
topic-go-round = solo giran
topic-blank-home = el hueco va a su lugar
topic-short-cut = un atajo
topic-undo = deshazlo cuanto antes
topic-blocked-pair = la pareja se bloquea
topic-other-way = gira en el otro sentido
topic-earlier-tile = una ficha anterior está mal

part-turn = { $clockwise ->
    [yes] sentido horario
   *[no] sentido antihorario
}
part-slides-away = { $count ->
    [one] a solo { $count } movimiento
   *[other] a solo { $count } movimientos
}
tutor-bring-home = Lleva el { $tile } a su lugar, { $cell }.
tutor-bring-until-walk = Lleva el { $tile } a { $cell }, su lugar hasta el recorrido final.
tutor-seat = Lleva el { $tile } a su lugar, { $cell }; puede que salga y vuelva cuando entre el { $last }.
tutor-seat-until-walk = Lleva el { $tile } a { $cell }, su lugar hasta el recorrido final; puede que salga y vuelva cuando entre el { $last }.
tutor-bring-below-home = Ahora que has colocado { $tiles }, lleva el { $last } a { $cell }, justo debajo de su lugar.
tutor-park = El { $lead } y el { $trail } entran juntos, así que deja el { $lead } en espera en { $cell }, el lugar del { $trail }.
tutor-park-from-home = El { $trail } no puede entrar mientras el { $lead } esté en su lugar, así que deja el { $lead } en espera en { $cell }, el lugar del { $trail }.
tutor-park-in-column = Las dos últimas filas se hacen por columnas, el { $lead } con el { $trail }, así que deja el { $lead } en espera en { $cell }, el lugar del { $trail }.
tutor-fetch = Con el { $lead } en espera en { $parked }, lleva el { $trail } a { $cell }, justo { $side-side } del { $lead }.
tutor-fetch-to-parked = El { $lead } ya está en el lugar del { $trail }, así que déjalo ahí en espera y lleva el { $trail } a { $cell }, justo { $side-side } del { $lead }.
tutor-move-away = Aparta el { $trail } a { $cell }, para que no quede encerrado cuando dejes el { $lead } en espera.
tutor-unblock = El { $lead } y el { $trail } se bloquean entre sí, así que aparta el { $trail } a { $cell }, sacando de paso el { $lead }, y luego vuelve a prepararlos.
tutor-turn-shorter = Las fichas { $tiles-bare } solo pueden girar en su cuadrado, y el { part-turn } es el más corto.
tutor-turn-either = Las fichas { $tiles-bare } solo pueden girar en su cuadrado, y el { part-turn } es tan corto como el otro.
tutor-turn-back = Vas por el camino largo, así que gira las tres fichas en { part-turn }.
tutor-walk-home = Solo queda llevar el hueco a su lugar, { $cell }.
tutor-goal-near = La meta está { part-slides-away }.
tutor-walk-near = El recorrido final está { part-slides-away }.

part-first = { $whole ->
    [yes] {""}
   *[no] {" "}primero
}
tutor-one-slide = el { $tile } { $direction-way }
tutor-a-locked-tile = las fichas fijas
tutor-slide = { $whole ->
    [yes] Desliza { $slides }.
   *[no] Para empezar, desliza { $slides }.
}
tutor-slide-line = Desliza { $tiles } { $direction-way }.
tutor-slide-two-lines = Desliza { $tiles } { $direction-way }, y luego { $next_tiles } { $next_direction-way }.
tutor-slide-now = El hueco está justo { $side-side } del { $tile }, así que desliza{ part-first } { $slides }.
tutor-steer = Para mover el { $tile }{ part-first } { $direction-way }, lleva el hueco a { $cell }, justo { $direction-side } de esa ficha.
tutor-steer-round = Para mover el { $tile }{ part-first } { $direction-way }, lleva el hueco a { $cell }, justo { $direction-side } de esa ficha, sin mover { $obstacles }.
tutor-steer-and-slide = Lleva el hueco a { $cell }, justo { $side-side } del { $tile }, y luego desliza { $slides }.
tutor-steer-round-and-slide = Lleva el hueco a { $cell }, justo { $side-side } del { $tile }, sin mover { $obstacles }, y luego desliza { $slides }.
tutor-keep-free = Para que el { $tile } no quede encerrado, desliza{ part-first } { $slides }.
tutor-bring-along = Ve por el camino que acerca también el { $tile }: desliza{ part-first } { $slides }.
tutor-finish-pair = El { $tile } ya está en su lugar, así que desliza { $slides } para completar la pareja.
tutor-go-on-rotating = Sigue con el giro para que entre el { $tile }: desliza { $slides }.
tutor-restore = El { $tile } ya está dentro, así que recompón la fila: desliza { $slides }.
tutor-lift = El hueco está en el lugar del { $tile }, así que basta con deslizar el { $tile } hacia arriba.
tutor-finish-last-three = Para terminar las tres últimas, desliza { $slides }.
tutor-undo = Deshazlo cuanto antes: desliza { $slides }.

tutor-finishes-stage = Con eso terminas { $stage-the }.
tutor-no-rotation = Con eso terminas la fila sin ningún giro.
tutor-rotates-in = Ese giro hace entrar el { $last } y saca { $tiles } hasta el paso siguiente.
tutor-restore-next = El paso siguiente recompone la fila.

tutor-solve-as-if = Resuelve como si el lugar del hueco fuera la última esquina; los últimos movimientos lo llevarán a su verdadero lugar, { $cell }.
tutor-wrong-tile = No basta con girar estas tres: el { $tile } está en { $cell }, que es el lugar del { $owner }.
tutor-only-looks-right = No basta con girar estas tres: el { $tile } solo parece bien colocado en { $cell }, que es el lugar del { $owner }.
tutor-pair-comes-first = No basta con girar estas tres: el { $lead } está en espera y debe entrar junto con el { $trail }.
tutor-left-home = La ficha { $tile } estaba fija y ha salido de su lugar.
tutor-left-stage = El { $tile } ha salido { $stage-de }, que ya habías terminado.
tutor-left-rotation = El hueco ha salido del giro antes de recomponer la fila.
tutor-left-walk = El hueco se ha desviado del camino a su lugar.

printed-key = El hueco es un punto. Una ficha entre [corchetes] ya está colocada.
printed-slides = Desliza { $slides } ({ $text }).
tutor-a-tile = el { $tile }
    .bare = { $tile }
list-nor = { $first } ni { $second }
