:h1 res=2110 id=game_menu.Hilfe für Spiel
:i1 id=game.Spiel (Menü)
:p.Über das Menü :hp2.Spiel:ehp2. beginnen Sie eine neue Partie oder lassen sich einen guten Zug
vorschlagen.
.* only modern
:link reftype=hd refid=more_game.Weitere Menüpunkte:elink. betreffen Dateien, die Uhren und das
Aufgeben.
.* end only

:h2 res=2111 id=new.Hilfe für Neu
:i2 refid=game.Neu
:p.Mit :hp2.Neu:ehp2. wird das Brett für die nächste Partie aufgebaut.

:h2 res=2112 id=hint.Hilfe für Hinweis
:i2 refid=game.Hinweis
:p.Mit :hp2.Hinweis:ehp2. lassen Sie sich einen guten Zug zeigen.
