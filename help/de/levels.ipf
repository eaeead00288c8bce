:h2 res=4760 id=level.Hilfe für Spielstufe
:i2 refid=options.Spielstufe
:i1.Stufen 1 bis 12
:p.Unter :hp2.Spielstufe:ehp2. haben Sie alle zwölf Stufen zur Wahl. Jede gewinnt gegen die
nächstniedrigere die meisten Partien, aber nicht alle. Die neue Stufe übernimmt sofort die Partie
auf dem Brett.
:dl compact tsize=12.
:dt.:hp2.1 bis 5:ehp2.
:dd.Sehen nur ihren eigenen Zug. Jede beherrscht eine Lektion mehr als die vorige. Stufe 2 ist
Anfänger.
:dt.:hp2.6 bis 9:ehp2.
:dd.Beherrschen alle Lektionen und rechnen immer weiter voraus. Stufe 6 ist Fortgeschrittener, Stufe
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

:h2 res=4761 id=handicap.Hilfe für Ecken als Vorgabe
:i2 refid=options.Ecken als Vorgabe
:i1.Vorgabe
:i1.Handicap
:p.Mit einer Vorgabe gehören Ihnen in jeder Partie gegen den Computer von Anfang an eine bis vier
Ecken. Sie werden in der Reihenfolge a1, h8, h1, a8 vergeben. Haben Sie noch nicht gezogen, beginnt
die Partie auf dem Brett mit diesen Ecken neu.
:p.Keine Vorgabe gibt es zwischen zwei Menschen, in einer Partie mit vorgegebener Eröffnung und in
der Fassung von 1994.

:h2 res=4762 id=follow_results.Hilfe für An meine Ergebnisse anpassen
:i2 refid=options.An meine Ergebnisse anpassen
:p.Mit :hp2.An meine Ergebnisse anpassen:ehp2. steigt die Spielstufe nach jedem Ihrer Siege um eins
und sinkt nach jeder Niederlage um eins. Bald pendelt sie sich dort ein, wo Sie etwa die Hälfte der
Partien gewinnen.
:p.Nach einem Remis bleibt die Stufe gleich, ebenso nach einem Sieg mit Hinweisen, Zugrücknahmen
oder einem Spielerwechsel. Der Gegner von 1994 passt sich nicht an.
