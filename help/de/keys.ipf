:h3 res=2129 id=keys.Hilfe für Tasten
:i1 id=keys.Tasten
:i2 refid=keys.Im Spiel
:p.:hp2.STEUERTASTEN:ehp2.
:dl compact break=all tsize=4.
:dt.:hp2.Pfeiltasten:ehp2.
:dd.Führen zum nächsten Feld in dieser Richtung und über den Rand hinaus zur Gegenseite des Bretts.
:dt.:hp2.Pos1, Ende:ehp2.
:dd.Führen zum Feld links oben oder rechts unten.
:dt.:hp2.Ein Buchstabe, dann eine Ziffer:ehp2.
:dd.Führt zum Feld dieses Namens. Tippen Sie zum Beispiel f und dann 5.
:dt.:hp2.Eingabe, Leertaste:ehp2.
:dd.Setzt Ihren Stein auf das Feld. Die Eingabetaste des Ziffernblocks tut dasselbe.
.* only modern
Kann kein Stein gesetzt werden, drückt sie unter dem Brett die Schaltfläche mit dem dunklen Rand.
:dt.:hp2.Tab, Umschalt+Tab:ehp2.
:dd.Führen zum nächsten oder vorigen möglichen Zug. Tab und Eingabe genügen für eine ganze Partie.
:dt.:hp2.Im Voraus tippen:ehp2.
:dd.Sie müssen nicht auf den Computer warten: Was Sie tippen, wird gespielt, sobald er gezogen hat.
Ein Zug, der dann ungültig ist, wird abgewiesen, und mit ihm alles, was Sie danach getippt haben.
Esc verwirft das Getippte.
:dt.:hp2.Alt+Buchstabe:ehp2.
:dd.Drückt unter oder neben dem Brett die Schaltfläche, in der er unterstrichen ist.
:dt.:hp2.F6, Umschalt+F6:ehp2.
:dd.Wechseln vom Brett zum :link reftype=hd refid=move_list.Notizbuch:elink., zu den Schaltflächen
darunter und wieder zurück. Dort wirkt ein unterstrichener Buchstabe ohne Alt. Esc führt zum Brett;
auf dem Brett beendet Esc eine :link reftype=hd refid=exercise.Übung:elink..
.* end only
:edl.
:p.:hp2.DIREKTAUFRUFTASTEN:ehp2.
:p.Eine solche Taste wirkt immer dann, wenn ihr Menüpunkt vorhanden und nicht grau ist.
.im game.keys
:p.:hp2.HILFETASTEN:ehp2.
:dl compact break=all tsize=4.
:dt.:hp2.F1:ehp2.
:dd.Zeigt die Hilfe zum markierten Menüpunkt, zum Dialog oder zur Seite, auf der Sie sind, oder zum
Spiel.
:dt.:hp2.Esc:ehp2.
:dd.Geht eine Hilfeseite zurück. Auf der zuerst angezeigten Seite schließt Esc das Hilfefenster.
:dt.:hp2.Alt+F4:ehp2.
:dd.Schließt das Hilfefenster, wenn Sie sich darin befinden, und beendet sonst das Programm.
:dt.:hp2.Alt+F6:ehp2.
:dd.Wechselt zwischen dem Hilfefenster und dem Spiel.
:edl.
:p.Siehe auch :link reftype=hd refid=viewer_keys.Tasten im Hilfefenster:elink..
:p.:hp2.SYSTEMTASTEN:ehp2.
:p.Ihr System kann diese Tasten abfangen und anders belegen.
:dl compact break=all tsize=4.
:dt.:hp2.Alt+Esc:ehp2.
:dd.Holt im :link reftype=hd refid=full_screen.Vollbild:elink. das nächste Fenster nach vorn.
:dt.:hp2.Strg+Esc:ehp2.
:dd.Öffnet im Vollbild die :link reftype=hd refid=window_list.Fensterliste:elink..
:edl.
:p.:hp2.FENSTERTASTEN:ehp2.
:dl compact break=all tsize=4.
:dt.:hp2.F10 oder Alt:ehp2.
:dd.Wechselt in die Menüleiste oder verlässt sie.
:dt.:hp2.Pfeiltasten, Pos1, Ende:ehp2.
:dd.Bewegen die Markierung durch die Menüs.
:dt.:hp2.Eingabe:ehp2.
:dd.Wählt den markierten Menüpunkt.
:dt.:hp2.Unterstrichener Buchstabe:ehp2.
:dd.Wählt in der Menüleiste oder in einem Menü den Punkt mit diesem Buchstaben.
:dt.:hp2.Alt+unterstrichener Buchstabe:ehp2.
:dd.Öffnet ein Menü der Menüleiste direkt.
:dt.:hp2.Esc:ehp2.
:dd.Schließt ein Menü oder verlässt die Menüleiste.
:dt.:hp2.Umschalt+Esc oder Alt+Leertaste:ehp2.
:dd.Öffnet das :link reftype=hd refid=system_menu.Systemmenü:elink..
:dt.:hp2.Alt+F5:ehp2.
:dd.Stellt das Fenster wieder her.
:dt.:hp2.Alt+F7, Alt+F8:ehp2.
:dd.Verschieben das Fenster oder ändern seine Größe.
:dt.:hp2.Alt+F9, Alt+F10:ehp2.
:dd.Bringen das Fenster auf Symbolgröße oder auf Maximalgröße. Alt+F11 wirkt wie Alt+F9.
:edl.
:p.:hp2.DIALOGTASTEN:ehp2.
:dl compact break=all tsize=4.
:dt.:hp2.Tab, Umschalt+Tab:ehp2.
:dd.Führen zum nächsten oder vorigen Bedienelement.
:dt.:hp2.Pfeiltasten:ehp2.
:dd.Bewegen den Cursor innerhalb einer Gruppe von Optionsfeldern, einer Liste, eines Schiebereglers
oder eines Eingabefelds.
:dt.:hp2.Leertaste:ehp2.
:dd.Drückt eine Schaltfläche oder schaltet ein Markierungsfeld um.
:dt.:hp2.Alt+unterstrichener Buchstabe:ehp2.
:dd.Wählt das Bedienelement mit diesem Buchstaben.
:dt.:hp2.Eingabe:ehp2.
:dd.Drückt die dunkel umrandete Schaltfläche.
:dt.:hp2.Esc:ehp2.
:dd.Bricht den Dialog ab.
.* only modern
:dt.:hp2.Alt+Bild auf, Alt+Bild ab:ehp2.
:dd.Blättern in einem Notizbuch.
:dt.:hp2.Alt+Auf, Alt+Ab:ehp2.
:dd.Führen von der Seite eines Notizbuchs zu ihrem Register und zurück.
.* end only
:edl.
:p.:hp2.AUF DEM MAC:ehp2.
:p.Control und die Befehlstaste gelten beide als Strg, die Wahltaste gilt als Alt.
:dl compact break=all tsize=4.
:dt.:hp2.Control+H oder Befehl+Umschalt+H:ehp2.
:dd.Steht für Strg+H, weil der Mac Befehl+H selbst belegt. Dasselbe gilt für M, Q und W.
:dt.:hp2.Control+Wahl+unterstrichener Buchstabe:ehp2.
:dd.Wählt ein Bedienelement aus einem Eingabefeld heraus, wo die Wahltaste allein ein Zeichen
schreibt.
:edl.
