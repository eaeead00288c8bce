:h1 res=2113 id=options_menu.Hilfe für Optionen
:i1 id=options.Optionen (Menü)
:i1.Spielstufe
:p.Im Menü :hp2.Optionen:ehp2. stellen Sie die Spielstufe ein, bestimmen, wer beginnt, und schalten den Ton ein und aus.
.* only modern
Alles Übrige steht in den :link reftype=hd refid=settings.Einstellungen:elink..
.* end only

:h2 res=2114 id=beginner.Hilfe für Anfänger
:i2 refid=options.Anfänger
:p.:hp2.Anfänger:ehp2. ist die niedrigste Spielstufe im Menü.
.* only modern
Unter :link reftype=hd refid=level.Spielstufe:elink. gibt es eine noch leichtere und weitere
dazwischen.
.* end only

:h2 res=2115 id=advanced.Hilfe für Fortgeschrittener
:i2 refid=options.Fortgeschrittener
:p.:hp2.Fortgeschrittener:ehp2. ist die Spielstufe zwischen Anfänger und Meister.

:h2 res=2116 id=master.Hilfe für Meister
:i2 refid=options.Meister
:p.:hp2.Meister:ehp2. ist die Spielstufe über Fortgeschrittener.

:h2 res=4601 id=champion.Hilfe für Champion
:i2 refid=options.Champion
:p.:hp2.Champion:ehp2. ist die stärkste Spielstufe. Der Computer nutzt alle Prozessorkerne,
rechnet bis zu zwei Sekunden je Zug, sofern Sie in den
:link reftype=hd refid=clock_page.Einstellungen:elink. nichts anderes festlegen, und spielt
fehlerfrei, sobald er in dieser Zeit bis zum Ende der Partie sieht. Er kennt die gängigen
Eröffnungen und überlegt bei schwierigen Zügen am längsten.

:h2 res=4760 id=level.Hilfe für Spielstufe
:i2 refid=options.Spielstufe
:i1.Stufen 1 bis 12
:p.Unter :hp2.Spielstufe:ehp2. haben Sie alle zwölf Stufen zur Wahl. Jede gewinnt gegen die
nächstniedrigere die meisten Partien, aber nicht alle. Die neue Stufe übernimmt sofort die Partie
auf dem Brett.
:dl compact tsize=12.
:dt.:hp2.1 bis 5:ehp2.
:dd.Sehen nur ihren eigenen Zug. Jede versteht mehr vom Spiel als die vorige. Stufe 2 ist
Anfänger.
:dt.:hp2.6 bis 9:ehp2.
:dd.Rechnen immer weiter voraus. Stufe 6 ist Fortgeschrittener, Stufe
9 ist Meister.
:dt.:hp2.10 bis 12:ehp2.
:dd.Beurteilen das Brett nach Mustern, die das Programm im Spiel gegen sich selbst gelernt hat.
Stufe 12 ist :link reftype=hd refid=champion.Champion:elink..
:edl.
:p.Die Stufen 1 bis 9 spielt die klassische Engine, die Mobilität, Ecken und Ränder abwägt,
:link reftype=hd refid=strategy.wie ein Mensch es tut:elink.. Die letzten drei Einträge der Liste
sind der :link reftype=hd refid=opponent_1994.Gegner von 1994:elink..
:p.Sie können sich auch eine :link reftype=hd refid=handicap.Vorgabe:elink. geben lassen oder die
Stufe :link reftype=hd refid=follow_results.an Ihre Ergebnisse anpassen:elink. lassen.

:h3 res=4761 id=handicap.Hilfe für Ecken als Vorgabe
:i2 refid=options.Ecken als Vorgabe
:i1.Vorgabe
:i1.Handicap
:p.Mit einer Vorgabe gehören Ihnen in jeder Partie gegen den Computer von Anfang an eine bis vier
Ecken. Sie werden in der Reihenfolge a1, h8, h1, a8 vergeben. Haben Sie noch nicht gezogen, beginnt
die Partie auf dem Brett mit diesen Ecken neu.
:p.Keine Vorgabe gibt es zwischen zwei Menschen, in einer Partie mit vorgegebener Eröffnung und in
der Fassung von 1994.

:h3 res=4762 id=follow_results.Hilfe für An meine Ergebnisse anpassen
:i2 refid=options.An meine Ergebnisse anpassen
:p.Mit :hp2.An meine Ergebnisse anpassen:ehp2. steigt die Spielstufe nach einem Sieg um eins und sinkt
nach einer Niederlage um eins. Sie bleibt aber, wenn Ihre letzten Partien auf jener anderen Stufe
einseitiger waren. So pendelt sie sich bald dort ein, wo Sie etwa die Hälfte der Partien gewinnen.
:p.Nach einem Remis bleibt die Stufe gleich, ebenso nach einem Sieg mit Hinweisen, Zugrücknahmen
oder einem Spielerwechsel. Der Gegner von 1994 passt sich nicht an.

:h3 res=4602 id=opponent_1994.Der Gegner von 1994
:i2 refid=options.Gegner von 1994
:p.Die letzten drei Stufen der Liste spielen genau wie Anfänger, Fortgeschrittener und Meister im Jahr
1994. Sie rechnen zwei, drei und vier Züge voraus, doch ihre Spielstärke folgt nicht dieser
Reihenfolge. Solange eine von ihnen spielt, wechseln Sie mit den Stufen im Menü Optionen zwischen
diesen dreien.

:h2 res=2117 id=player_starts.Hilfe für Spieler beginnt
:i2 refid=options.Spieler beginnt
:p.Mit :hp2.Spieler beginnt:ehp2. starten Sie eine Partie, in der Sie den ersten Zug haben.

:h2 res=2118 id=computer_starts.Hilfe für Computer beginnt
:i2 refid=options.Computer beginnt
:p.Mit :hp2.Computer beginnt:ehp2. starten Sie eine Partie, in der der Computer den ersten Zug hat.

:h2 res=4604 id=background.Hilfe für Hintergrundfarbe
:i2 refid=options.Hintergrundfarbe
:p.Wählen Sie eine der sechzehn Farben für die Fläche, auf der das Brett liegt.
.* only modern
Die Auswahl steht in den :link reftype=hd refid=settings.Einstellungen:elink. auf der Seite
Aussehen. In einem zweifarbigen Farbschema bleibt die Fläche immer einfarbig.
.* end only
.* only face_1994
Auf einem monochromen Bildschirm erscheint jede als Grauton.
.* end only

:h2 res=2119 id=sound.Hilfe für Ton
:i2 refid=options.Ton
:p.Mit :hp2.Ton:ehp2. schalten Sie die Signaltöne aus und wieder ein.
