:h1 res=2113 id=options_menu.Hilfe für Optionen
:i1 id=options.Optionen (Menü)
:i1.Spielstufe
:p.Im Menü :hp2.Optionen:ehp2. stellen Sie die Spielstufe ein, bestimmen, wer beginnt, und schalten
den Ton ein und aus.
.* only modern
:link reftype=hd refid=more_options.Weitere Menüpunkte:elink. betreffen die Spieler, die Uhren und
den Hintergrund.
.* end only

:h2 res=2114 id=beginner.Hilfe für Anfänger
:i2 refid=options.Anfänger
:p.:hp2.Anfänger:ehp2. ist die niedrigste Spielstufe im Menü. Je höher die Stufe, desto länger
rechnet der Computer an seinem Zug.
.* only modern
Unter :link reftype=hd refid=level.Spielstufe:elink. gibt es eine noch leichtere und weitere
dazwischen.
.* end only

:h2 res=2115 id=advanced.Hilfe für Fortgeschrittener
:i2 refid=options.Fortgeschrittener
:p.:hp2.Fortgeschrittener:ehp2. ist die Spielstufe zwischen Anfänger und Meister. Je höher die
Stufe, desto länger rechnet der Computer an seinem Zug.

:h2 res=2116 id=master.Hilfe für Meister
:i2 refid=options.Meister
:p.:hp2.Meister:ehp2. ist die Spielstufe über Fortgeschrittener. Je höher die Stufe, desto länger
rechnet der Computer an seinem Zug.

:h2 res=2117 id=player_starts.Hilfe für Spieler beginnt
:i2 refid=options.Spieler beginnt
:p.Mit :hp2.Spieler beginnt:ehp2. starten Sie eine Partie, in der Sie den ersten Zug haben.

:h2 res=2118 id=computer_starts.Hilfe für Computer beginnt
:i2 refid=options.Computer beginnt
:p.Mit :hp2.Computer beginnt:ehp2. starten Sie eine Partie, in der der Computer den ersten Zug hat.

:h2 res=2119 id=sound.Hilfe für Ton
:i2 refid=options.Ton
:p.Mit :hp2.Ton:ehp2. schalten Sie die Signaltöne aus und wieder ein.
