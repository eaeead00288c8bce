:h1 res=4950 id=screen_reader.Mit einem Screenreader spielen
:i1.Screenreader
:p.Othello beschreibt Ihrem Screenreader seine Menüs, seine Dialoge, das Brett und diese Hilfe. Sie
brauchen nichts einzuschalten.
:p.Das Brett ist eine Tabelle. Die Pfeiltasten führen von Feld zu Feld, und jedes Feld nennt seinen
Namen und was darauf liegt, etwa »f5, möglicher Zug«. Tab springt zum nächsten möglichen Zug, und
die Eingabetaste spielt ihn. Sie können auch f, dann 5 und dann die Eingabetaste drücken.
:p.Angesagt werden die Steine, die Ihr Zug umdreht, der Gegenzug mit den Steinen, die er umdreht,
jedes Passen, der
Grund für einen abgelehnten Zug, ein Hinweis und das Ergebnis. In einer Partie mit Uhr hören Sie,
wenn Ihnen noch eine Minute, 30 Sekunden und 10 Sekunden bleiben. Alles Weitere erfahren Sie mit den
Tasten unter :link reftype=hd refid=read_out.Vorlesen:elink..
:p.In dieser Hilfe lassen Sie sich mit den Pfeiltasten Ab und Auf den nächsten und den vorigen
Absatz vorlesen. Tab führt
von Verweis zu Verweis, und die Eingabetaste folgt einem Verweis. Ein Diagramm wird als Liste seiner
Steine vorgelesen.
:p.Das funktioniert mit Orca unter Linux. Die Screenreader von Windows und macOS erhalten dieselben
Angaben, sind aber nicht erprobt.
