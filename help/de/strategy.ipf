:h1 res=5200 id=strategy.So gewinnen Sie
:i1 id=strategy.Strategie
:p.Gezählt wird erst am Schluss. Bis dahin bedeuten viele Steine wenig, denn die meisten können noch
umgedreht werden. Gute Spieler achten auf Steine, die ihnen bleiben, und darauf, dass ihnen die Züge
nicht ausgehen.
:p.Die Felder heißen nach Spalte und Reihe, von a1 links oben bis h8 rechts unten. Die Seite,
die beginnt, heißt Schwarz, die andere Weiß. Auf einem Farbbildschirm zeigen die Diagramme die
Steine von Schwarz blau und die von Weiß rot. Dies ist die Grundstellung, mit einem Stern auf jedem
der vier Züge von Schwarz:
.* moves:
:cgraphic grid.
  a b c d e f g h
1 - - - - - - - -
2 - - - - - - - -
3 - - - * - - - -
4 - - * W S - - -
5 - - - S W * - -
6 - - - - * - - -
7 - - - - - - - -
8 - - - - - - - -
:ecgraphic.
:p.Mit drei Grundsätzen gewinnen Sie schon viele Partien:
:ol compact.
:li.:link reftype=hd refid=corners.Nehmen Sie die Ecken:elink.
:li.:link reftype=hd refid=mobility.Lassen Sie dem Gegner wenige Züge:elink.
:li.:link reftype=hd refid=x_squares.Meiden Sie die X-Felder:elink.
:eol.
:p.In knappen Partien kommt es außerdem auf diese Dinge an:
:sl compact.
:li.:link reftype=hd refid=frontier.Die Front:elink.
:li.:link reftype=hd refid=opening_play.Die Eröffnung:elink.
:li.:link reftype=hd refid=edges.Ränder und Keile:elink.
:li.:link reftype=hd refid=tempo.Tempo:elink.
:li.:link reftype=hd refid=parity.Parität:elink.
:li.:link reftype=hd refid=counting.Das Endspiel auszählen:elink.
:esl.
:p.Zu jedem Thema gibt es :link reftype=hd refid=lessons.Lektionen:elink. mit Stellungen zum
Ausprobieren. Die ersten beiden behandeln die Regeln:
:sl compact.
:li.:link reftype=inform res=1.Lektion 1: Das Ziel und die Züge:elink.
:li.:link reftype=inform res=2.Lektion 2: Passen und Partieende:elink.
:esl.

:h2 res=5201 id=corners.Ecken
:i2 refid=strategy.Ecken
:i1.Ecken
:i1.Stabile Steine
:p.Eine Ecke liegt am Ende jeder ihrer Linien, ein Stein kann dort also nie eingeschlossen werden.
Er ist :hp1.stabil:ehp1. und gehört Ihnen bis zum Ende der Partie. Auch jeder Stein, der sich am
Rand lückenlos an ihn anschließt, wird stabil.
.* moves: c4 c3 d3 e3 c2 b1 c1 b2 a1 b4 a2
:cgraphic grid.
  a b c d e f g h
1 S S S - - - - -
2 S S S - - - - -
3 - - W W W - - -
4 - W W W W - - -
5 - - - S W - - -
6 - - - - - - - -
7 - - - - - - - -
8 - - - - - - - -
:ecgraphic.
:p.Weiß hat hier mehr Steine, 8 gegen 7, kann aber jeden davon noch verlieren. Die schwarzen Steine
auf a1, b1, c1 und a2 sind für immer sicher, und von ihnen aus kann Schwarz weiterbauen.
:p.Eine Ecke erreichen Sie nur über einen gegnerischen Stein, der neben ihr liegt. Deshalb sind die
Felder rund um eine leere Ecke so gefährlich.
:p.Probieren Sie es am Brett aus:
:sl compact.
:li.:link reftype=inform res=3.Lektion 3: Ecken:elink.
:li.:link reftype=inform res=10.Lektion 10: Stabile Steine:elink.
:esl.
:p.Weiter: :link reftype=hd refid=mobility.Mobilität:elink.

:h2 res=5203 id=mobility.Mobilität
:i2 refid=strategy.Mobilität
:i1.Mobilität
:p.Niemand gibt freiwillig eine Ecke her, aber wer ziehen kann, muss ziehen. Versuchen Sie also,
selbst viele Züge zu behalten und dem Gegner wenige zu lassen. Die Zahl der Züge, die ein Spieler
hat, heißt :hp1.Mobilität:ehp1..
.* moves: f5 d6 c6 f4 f3 e3 c4 g3 e6 e7 f6 c7 d7 c5 d3 c3 d8 f7 e8 f8 g8
:cgraphic grid.
  a b c d e f g h
1 - - - - - - - -
2 - - - - - - - -
3 - - W W W W W -
4 - - W W S W - -
5 - - W W S W - -
6 - - W W S W - -
7 - - W W W S * -
8 - - - S S S S -
:ecgraphic.
:p.Weiß führt mit 17 zu 8 Steinen und ist doch in größter Not. Weiß ist am Zug und hat nur
g7 (Stern). Danach nimmt Schwarz die Ecke h8.
:p.So gewinnen Sie Mobilität:
:ul compact.
:li.Drehen Sie zu Beginn der Partie wenige Steine um.
:li.Halten Sie Ihre Steine im Inneren, fern von leeren Feldern.
:li.Durchbrechen Sie keine Mauer aus gegnerischen Steinen: Sie bietet nur Ihnen Züge.
:eul.
:p.Probieren Sie es am Brett aus:
:sl compact.
:li.:link reftype=inform res=4.Lektion 4: Weniger ist mehr:elink.
:li.:link reftype=inform res=5.Lektion 5: Mobilität:elink.
:esl.
:p.Weiter: :link reftype=hd refid=x_squares.X-Felder und C-Felder:elink.

:h2 res=5202 id=x_squares.X-Felder und C-Felder
:i2 refid=strategy.X-Felder
:i1.X-Felder
:i1.C-Felder
:p.Das Feld diagonal neben einer Ecke heißt :hp1.X-Feld:ehp1., die beiden Randfelder neben der Ecke
heißen :hp1.C-Felder:ehp1..
.* moves:
:cgraphic grid.
  a b c d e f g h
1 - C - - - - C -
2 C X - - - - X C
3 - - - - - - - -
4 - - - W S - - -
5 - - - S W - - -
6 - - - - - - - -
7 C X - - - - X C
8 - C - - - - C -
:ecgraphic.
:p.Solange die Ecke leer ist, gibt es kein schlechteres Feld als das X-Feld. Ihrem Gegner genügt ein
einziger Stein auf der langen Diagonalen, um darüber hinweg die Ecke zu nehmen. C-Felder sind
weniger riskant, verlangen aber Vorsicht.
:p.Im folgenden Diagramm hat Weiß gerade b2 gespielt. Schwarz hat einen Stein auf e5, kann also die
Ecke a1 (Stern) nehmen und dreht dabei b2, c3 und d4 um.
.* moves: f5 f4 c3 c4 f3 f6 d6 b2
:cgraphic grid.
  a b c d e f g h
1 * - - - - - - -
2 - W - - - - - -
3 - - W - - S - -
4 - - W W S S - -
5 - - - S S S - -
6 - - - S - W - -
7 - - - - - - - -
8 - - - - - - - -
:ecgraphic.
:p.Ist eine Ecke besetzt, geht von ihrem X-Feld und ihren C-Feldern keine Gefahr mehr aus.
:p.Probieren Sie es am Brett aus:
:sl compact.
:li.:link reftype=inform res=6.Lektion 6: X-Felder:elink.
:li.:link reftype=inform res=7.Lektion 7: C-Felder:elink.
:esl.
:p.Weiter: :link reftype=hd refid=frontier.Die Front:elink.

:h2 res=5204 id=frontier.Die Front
:i2 refid=strategy.Front
:i1.Front
:i1.Stille Züge
:p.Ein Stein neben einem leeren Feld ist ein :hp1.Frontstein:ehp1.. Nur neben solchen Steinen kann
Ihr Gegner setzen; je kürzer Ihre Front, desto weniger Züge bieten Sie ihm. Ein :hp1.stiller:ehp1.
Zug dreht nur Steine um, die ringsum von anderen umgeben sind.
.* moves: f5 f6 e6 d6 c5 c4 c6 b4 c7 g4 e7 d8 e8 f8 d7
:cgraphic grid.
  a b c d e f g h
1 - - - - - - - -
2 - - - - - - - -
3 - - - - - - - -
4 - W W W S - W -
5 - - W S S W - -
6 - - S S S W - -
7 - - S S W * - -
8 - - - W W W - -
:ecgraphic.
:p.Der stille Zug von Weiß ist f7 (Stern). Er dreht e6 und d5 um, und keiner der beiden grenzt an
ein leeres Feld. Schwarz hat danach 9 Züge, nach jedem anderen Zug mindestens 11.
:p.Probieren Sie es am Brett aus:
:sl compact.
:li.:link reftype=inform res=8.Lektion 8: Die Front:elink.
:esl.
:p.Weiter: :link reftype=hd refid=opening_play.Die Eröffnung:elink.

:h2 res=5209 id=opening_play.Die Eröffnung
:i2 refid=strategy.Die Eröffnung
:p.Bleiben Sie in den ersten zwölf Zügen im Zentrum, auf den sechzehn Feldern von c3 bis f6. Drehen
Sie wenige Steine um, und halten Sie sie innen beisammen. Wer in der Mitte sitzt, hat ringsum Züge,
während der andere nach außen ausweichen muss.
:p.Sie brauchen keine Eröffnungen auswendig zu lernen, und mit dem Rand hat es keine Eile.
:p.Probieren Sie es am Brett aus:
:sl compact.
:li.:link reftype=inform res=9.Lektion 9: Die Eröffnung:elink.
:esl.
:p.Weiter: :link reftype=hd refid=edges.Ränder und Keile:elink.

:h2 res=5205 id=edges.Ränder und Keile
:i2 refid=strategy.Ränder und Keile
:i1.Ränder
:i1.Keile
:i1.Unausgeglichener Rand
:p.Ein Stein am Rand kann nur entlang dieses Rands umgedreht werden. Wird er zwischen zwei
gegnerische Steine gesetzt, ist er ein :hp1.Keil:ehp1.. Er ist schwer anzugreifen und ein
Stützpunkt, von dem aus sich eine Ecke nehmen lässt.
:p.Darin liegt die Schwäche eines :hp1.unausgeglichenen:ehp1. Rands, also einer Kette von fünf
Steinen, die auf einem C-Feld beginnt. Im Diagramm hatte Schwarz einen solchen Rand von h3 bis h7.
Weiß hat mit g2 die Ecke angeboten, und Schwarz hat sie gerade genommen.
.* moves: c4 e3 f4 c5 e2 c3 e6 f5 g4 e7 d7 f3 d3 g3 f2 f7 b4 b3 f6 d6 d2 g6 a3 c8 g5 h4 h6 h5 h3 e1 f1 c1 h7 d1 c2 g1 g7 g2 h1
:cgraphic grid.
  a b c d e f g h
1 - - W W W W W S
2 - - S S S W S *
3 S S S S W S W S
4 - S W S S S W S
5 - - W W S S W S
6 - - - W W S S S
7 - - - W W W S S
8 - - W - - - - -
:ecgraphic.
:p.Nun setzt Weiß auf h2 (Stern) einen Keil und kann von dort aus h8 samt den fünf Steinen
dazwischen nehmen.
:p.Probieren Sie es am Brett aus:
:sl compact.
:li.:link reftype=inform res=11.Lektion 11: Ränder:elink.
:li.:link reftype=inform res=12.Lektion 12: Keile:elink.
:li.:link reftype=inform res=13.Lektion 13: Unausgeglichene Ränder:elink.
:esl.
:p.Weiter: :link reftype=hd refid=tempo.Tempo:elink.

:h2 res=5206 id=tempo.Tempo
:i2 refid=strategy.Tempo
:i1.Tempo
:p.Im Mittelspiel öffnen die meisten Züge dem Gegner neue Möglichkeiten. Ein Zug, der ihm keine
öffnet, ist so gut wie Passen; man sagt, er gewinnt ein :hp1.Tempo:ehp1.. Wem solche Züge zuerst
ausgehen, der muss eine Mauer durchbrechen oder neben eine Ecke setzen.
.* moves: c4 c3 d3 e3 f4 f5 f3 b5 e2 g3 d2 c2 e6 e1 h3 f1 f6 g5 g4
:cgraphic grid.
  a b c d e f g h
1 - - - - W W - -
2 - - W W W - - -
3 - - W W W S S S
4 - - W S S S S *
5 - W - S S S W -
6 - - - - S S - -
7 - - - - - - - -
8 - - - - - - - -
:ecgraphic.
:p.Weiß spielt h4 (Stern). Schwarz bleiben 6 Züge, und alle gab es schon vorher.
:p.Auch eine Ecke kann ein Zug in Reserve sein. Kann Ihr Gegner sie weder nehmen noch Ihnen verbauen,
besetzen Sie zuerst ein Feld, das beide Seiten wollen, und heben Sie die Ecke für später auf.
:p.Probieren Sie es am Brett aus:
:sl compact.
:li.:link reftype=inform res=14.Lektion 14: Tempo:elink.
:li.:link reftype=inform res=15.Lektion 15: Die Ecke kann warten:elink.
:esl.
:p.Weiter: :link reftype=hd refid=parity.Parität:elink.

:h2 res=5207 id=parity.Parität
:i2 refid=strategy.Parität
:i1.Parität
:p.Gegen Ende zerfallen die leeren Felder in getrennte Gebiete. Der letzte Zug in einem Gebiet ist
wertvoll, weil dort keine Antwort seine Steine zurückdrehen kann. Setzen Sie deshalb in Gebiete mit
einer ungeraden Zahl von Feldern, und überlassen Sie die geraden dem Gegner. Das nennt man
:hp1.Parität:ehp1..
.* moves: c4 e3 f3 c3 d3 c5 d6 e6 b5 b3 c6 f4 b6 a5 a4 a3 b4 e2 d2 g4 f1 c2 c1 e7 d7 b2 f2 d8 h5 g3 f6 f7 a1 h4 a2 a7 a6 g5 h3 b7 a8 c7 b8 c8 g8 f5 h6 g7 h8 b1 d1 e1 g6 h7 e8 h2 h1
:cgraphic grid.
  a b c d e f g h
1 S W W W W S - S
2 S W W W W S - S
3 S S W W W S W S
4 S W S S W W W S
5 S S W W W W S S
6 S W S W S S S S
7 S S W S S S W S
8 S S S S S * S S
:ecgraphic.
:p.Weiß spielt f8 (Stern), und Schwarz muss das Zweiergebiet anbrechen. Weiß hat in beiden Gebieten
den letzten Zug und gewinnt mit 4 Steinen Vorsprung. Mit g1 oder g2 als erstem Zug würde Weiß
verlieren.
:p.Probieren Sie es am Brett aus:
:sl compact.
:li.:link reftype=inform res=16.Lektion 16: Parität:elink.
:esl.
:p.Weiter: :link reftype=hd refid=counting.Das Endspiel auszählen:elink.

:h2 res=5208 id=counting.Das Endspiel auszählen
:i2 refid=strategy.Endspiel auszählen
:i1.Auszählen
:p.Die letzten Züge lassen sich exakt berechnen. Zählen Sie dabei nur Ihre eigenen Steine mit:
Addieren Sie, was Sie setzen und umdrehen, und ziehen Sie ab, was der Gegner umdreht. Auf dem vollen
Brett genügen 33 zum Sieg.
.* moves: e6 f6 f5 f4 f3 c5 c6 e3 b5 d7 f2 c3 d3 d2 b3 g3 g4 f1 d6 h3 e1 c4 e2 a3 g5 h4 e7 g6 b2 e8 f7 a6 a5 f8 g7 d1 c1 c2 h5 a4 b1 c7 b6 b4 h2 h8 h7 h6 b8 a7 g1 h1 g2 c8 g8 a8 a2 a1
:cgraphic grid.
  a b c d e f g h
1 W W W W W W W W
2 W W S W W S S W
3 W S W S S S S W
4 W W S S S S S W
5 W W W S S S S W
6 W W W S S W S W
7 W * W W W S S W
8 W W W * W W S W
:ecgraphic.
:p.Schwarz hat 23 Steine und ist am Zug. Der Zug b7 bringt 8, doch Weiß holt sich mit d8 wieder 8
zurück. Der Zug d8 bringt nur 6, aber dann muss Weiß passen, und b7 bringt noch einmal 6. Das macht
35 und damit den Sieg.
:p.Probieren Sie es am Brett aus:
:sl compact.
:li.:link reftype=inform res=17.Lektion 17: Das Endspiel auszählen:elink.
:esl.
:p.Weiter üben können Sie mit den :link reftype=hd refid=puzzles.Aufgaben:elink..
:p.Zurück zu :link reftype=hd refid=strategy.So gewinnen Sie:elink.
