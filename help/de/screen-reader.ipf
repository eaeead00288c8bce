.* Playing without sight.

:h1 res=4950 id=screen_reader.Mit einem Screenreader spielen
:i1 id=screen_reader.Screenreader
:i2 refid=screen_reader.Mit Screenreader spielen
:p.Othello beschreibt Ihrem Screenreader seine Menüs, seine Dialoge, das Brett und diese Hilfe. Sie
brauchen nichts einzuschalten.
:p.Das Brett ist eine Tabelle. Die Pfeiltasten führen von Feld zu Feld, und jedes Feld nennt seinen
Namen und was darauf liegt, etwa »f5, möglicher Zug«. Tab springt zum nächsten möglichen Zug, und
die Eingabetaste spielt ihn. Sie können auch f, dann 5 und dann die Eingabetaste drücken.
:p.Angesagt werden die Steine, die Ihr Zug umdreht, die Antwort und was sie umdreht, das Passen, der
Grund für einen abgelehnten Zug, ein Hinweis und das Ergebnis. In einer Partie mit Uhr hören Sie,
wenn Ihnen noch eine Minute, 30 Sekunden und 10 Sekunden bleiben. Alles Weitere erfahren Sie mit den
Tasten unter :link reftype=hd refid=read_out.Vorlesen:elink..
:p.In dieser Hilfe lesen die Pfeiltasten Ab und Auf den nächsten und den vorigen Absatz. Tab führt
von Verweis zu Verweis, und die Eingabetaste folgt einem Verweis. Ein Diagramm wird als Liste seiner
Steine vorgelesen.
:p.All dies wurde mit Orca 43 und 48 unter Linux erprobt. Die Programme für Windows und macOS beschreiben
ihre Fenster auf dieselbe Weise, wurden aber nicht mit NVDA, JAWS, der Sprachausgabe oder VoiceOver
erprobt.

:h2 res=4951 id=read_out.Hilfe für Vorlesen
:i2 refid=screen_reader.Vorlesen
:p.Unter :hp2.Vorlesen:ehp2. im Menü Anzeige rufen Sie eine Auskunft zur Partie ab. Sie erscheint
unter dem Brett, und ein :link reftype=hd refid=screen_reader.Screenreader:elink. sagt sie an.
:dl compact tsize=6.
:dt.:hp2.F2:ehp2.
:dd.Der Stand.
:dt.:hp2.F3:ehp2.
:dd.Die Zeit, die jeder Seite bleibt.
:dt.:hp2.F4:ehp2.
:dd.Der letzte Zug und die Steine, die er umgedreht hat.
:dt.:hp2.F5:ehp2.
:dd.Die möglichen Züge.
:dt.:hp2.F7:ehp2.
:dd.Die Reihe des Felds, auf dem Sie stehen.
:dt.:hp2.F8:ehp2.
:dd.Seine Spalte.
:dt.:hp2.F9:ehp2.
:dd.Seine Diagonalen.
:edl.
:p.Von einer Reihe, Spalte oder Diagonale werden die Steine und die möglichen Züge genannt. Die
übrigen Felder sind leer.
:p.Die Tasten gelten auch in der Fassung von 1994. Dort zeigen sie nichts an, und nur ein
Screenreader antwortet.
