:h1 res=2110 id=game_menu.Hilfe für Spiel
:i1 id=game.Spiel (Menü)
:p.Über das Menü :hp2.Spiel:ehp2. beginnen Sie eine neue Partie oder lassen sich einen guten Zug
vorschlagen.
.* only modern
Die übrigen Menüpunkte betreffen Dateien, die Uhren und das Aufgeben.
.* end only

:h2 res=2111 id=new.Hilfe für Neu
:i2 refid=game.Neu
:p.Mit :hp2.Neu:ehp2. bauen Sie das Brett für die nächste Partie auf.
.* only modern
Die alte bleibt im :link reftype=hd refid=library_menu.Archiv:elink., sofern darin schon gezogen
wurde.
.* end only

:h2 res=4011 id=balanced_start.Hilfe für Ausgeglichener Start
:i2 refid=game.Ausgeglichener Start
:i1.XOT-Eröffnungen
:p.Mit :hp2.Ausgeglichener Start:ehp2. beginnt eine neue Partie nach acht Zügen, in einer Stellung,
die keine Seite begünstigt.
:dl break=all tsize=4.
:dt.:hp2.Zufällige Eröffnung:ehp2.
:dd.Der Computer sucht eine solche Stellung.
:dt.:hp2.Aus einer Liste:ehp2.
:dd.Die Eröffnung wird aus einer Ihrer Dateien ausgelost, die in jeder Zeile eine Eröffnung enthält,
etwa aus einer XOT-Liste.
:edl.

:h2 res=4131 id=openings.Hilfe für Eröffnungen
:i2 refid=game.Eröffnungen
:p.:hp2.Eröffnungen:ehp2. zeigt eine Liste der Eröffnungen, die einen Namen haben. Jede steht vor
ihren Fortsetzungen, und das kleine Brett zeigt, wohin sie führt. Zu Beginn ist die Eröffnung Ihrer
Partie markiert.
:dl compact break=all tsize=4.
:dt.:hp2.Filter:ehp2.
:dd.Geben Sie einen Teil des Namens ein oder Züge ohne Leerzeichen, etwa f5d6c3.
:dt.:hp2.Erster Zug:ehp2.
:dd.Die vier ersten Züge sind Spiegelbilder voneinander. Wählen Sie den, den Sie spielen.
:dt.:hp2.Spielen:ehp2.
:dd.Beginnt mit der Eröffnung eine neue Partie, mit Ihrem gewohnten Gegner und Ihrer Bedenkzeit.
:dt.:hp2.Untersuchen:ehp2.
:dd.Holt die Eröffnung auf das Brett. Sie ziehen für beide Seiten, und keine Uhr läuft.
:edl.
:p.In beiden Fällen bleibt Ihre bisherige Partie im Archiv.

:h2 res=4012 id=open.Hilfe für Öffnen
:i2 refid=game.Öffnen
:i1.Dateien öffnen
:p.Mit :hp2.Öffnen:ehp2. lesen Sie Partien aus einer Datei ein. Sie können die Datei auch auf das
Fenster ziehen oder ihren Namen beim Start von Othello angeben.
:p.Othello liest Notationen wie f5d6c3, auch in Tabellen und mitten in anderem Text; GGF-, SGF- und
PGN-Dateien; Partien von Othello Quest, Othello Sensei und Egaroucid sowie seine eigenen;
WTHOR-Datenbanken; Stellungen, die als 64 Felder geschrieben
oder als Brett gezeichnet sind; und :link reftype=hd refid=mail.Briefe:elink.. Das Format erkennt es
am Inhalt, auch in einer ZIP-, GZIP- oder BZIP2-Datei, einer gesicherten E-Mail oder einer Webseite. Eine
Bemerkung in Klammern nach einem Zug wird zum Kommentar, ebenso ein Zeichen wie ! oder ?.
:p.Eine einzelne Partie kommt sofort ins Archiv, als Partie zwischen zwei Menschen. Enthält die
Datei mehrere, erscheint eine :link reftype=hd refid=game_list.Liste:elink.. Eine Partie mit einem
ungültigen Zug wird ausgelassen, und eine Meldung nennt die Partie, den Zug und das Feld. Eine Datei
darf bis zu 64 MiB groß sein.
:p.Siehe auch:
:sl compact.
:li.:link reftype=hd refid=file_dialog.Eine Datei wählen:elink.
:esl.

:h3 res=4013 id=game_list.Partien aus einer Datei wählen
:p.Wenn Sie im Feld :hp2.Filter:ehp2. Wörter eingeben, zeigt die Liste nur die Partien, bei denen
sie alle in den Namen, im Ergebnis oder im Turnier vorkommen.
:p.Markieren Sie eine Partie, um ihre Schlussstellung zu sehen. Mehrere markieren Sie mit gedrückter
Umschalttaste; einzelne nehmen Sie mit Strg, der Leertaste oder der rechten Maustaste hinzu.
:hp2.Alle auswählen:ehp2. markiert alle Partien der Liste.
:p.Mit :hp2.Öffnen:ehp2. übernehmen Sie die markierten Partien
:link reftype=hd refid=import.ins Archiv:elink..
:p.Bei einer Datei mit 500 oder mehr Partien gibt es außerdem :hp2.In die Datenbank:ehp2.. Damit
kommt die ganze Datei in die :link reftype=hd refid=database.Datenbank:elink., unabhängig davon, was
markiert ist, und das Archiv bleibt Ihren eigenen Partien vorbehalten.

:h2 res=4014 id=save_as.Hilfe für Sichern unter
:i2 refid=game.Sichern unter
:i1.Dateien sichern
:i1.Speichern
:i1.Bild des Bretts
:p.Sie müssen eine Partie nicht sichern, um sie zu behalten; dafür sorgt das
:link reftype=hd refid=library_menu.Archiv:elink.. Mit :hp2.Sichern unter:ehp2. schreiben Sie eine
Kopie für ein anderes Programm.
:p.Wählen Sie unter :hp2.Dateityp:ehp2. eines dieser Formate. Endet der eingegebene Name auf die
Erweiterung eines anderen, gilt dieses.
:dl break=all tsize=4.
:dt.:hp2.Notation:ehp2.
:dd.Die Züge der Hauptvariante.
:dt.:hp2.GGF:ehp2.
:dd.Dazu die Namen, das Turnier, das Datum und das Ergebnis.
:dt.:hp2.SGF:ehp2., :hp2.PGN:ehp2.
:dd.Dazu die Varianten und Kommentare.
:dt.:hp2.Zugdiagramm:ehp2.
:dd.Ein Bild der Züge bis zur Stellung auf dem Brett, jeder mit seiner Nummer.
:dt.:hp2.Bild des Bretts:ehp2.
:dd.Diese Stellung.
:edl.
:p.Kann das Format nicht die ganze Partie aufnehmen, sagt die Meldung unter dem Brett, was
weggelassen wurde.
:p.Bei einer :link reftype=hd refid=analyze.analysierten:elink. Partie können Sie :hp2.Mit
Bewertungen und besseren Zügen:ehp2. ankreuzen. In der Datei sagt dann bei jedem Zug ein Kommentar,
wer vorn liegt, und bei jedem Fehler steht der bessere Zug als Variante. Die Partie im Archiv bleibt
unverändert.
:p.Siehe auch:
:sl compact.
:li.:link reftype=hd refid=file_dialog.Eine Datei wählen:elink.
:esl.

:h3 res=4015 id=file_dialog.Eine Datei wählen
:i1.Dateidialog
:p.Geben Sie einen Namen ein und drücken Sie die Eingabetaste, oder doppelklicken Sie auf einen
Namen in der Liste :hp2.Datei:ehp2.. Welche Dateien dort stehen, bestimmt der :hp2.Dateityp:ehp2..
:p.Um in ein anderes Verzeichnis zu wechseln, doppelklicken Sie in der Liste :hp2.Verzeichnis:ehp2.
darauf, markieren es und drücken die Eingabetaste oder geben seinen Namen ein. :hp2.Laufwerk:ehp2.
führt zum Stammverzeichnis, zu Ihrem persönlichen Verzeichnis und zu Wechseldatenträgern.
:p.Bevor Othello eine vorhandene Datei ersetzt, fragt es nach.
:p.Beim Sichern und bei der Wahl einer Ablage können Sie ein :link reftype=hd refid=new_folder.neues
Verzeichnis:elink. anlegen.

:h3 res=4613 id=new_folder.Ein Verzeichnis anlegen
:i1.Verzeichnis anlegen
:p.Wählen Sie :hp2.Neues Verzeichnis:ehp2., geben Sie einen Namen ein, und wählen Sie
:hp2.Anlegen:ehp2.. Das Verzeichnis entsteht in dem gerade geöffneten, und der Dateidialog wechselt
hinein. Gibt es das Verzeichnis schon, wechselt er nur dorthin.

:h2 res=2112 id=hint.Hilfe für Hinweis
:i2 refid=game.Hinweis
:p.Mit :hp2.Hinweis:ehp2. lassen Sie sich einen guten Zug zeigen. Der Cursor springt dorthin, sodass
die Eingabetaste ihn spielt.
.* only modern
:p.Hinweise beruhen immer auf einer starken Suche, unabhängig von der Spielstufe Ihres Gegners.
Während einer Netzpartie gibt es keine.
.* end only

:h2 res=4016 id=explain.Hilfe für Hinweis erklären
:i2 refid=game.Hinweis erklären
:p.Mit :hp2.Hinweis erklären:ehp2. erhalten Sie einen Hinweis samt
:link reftype=hd refid=reasons.Begründung:elink.. Sie steht unter dem Brett und wird darauf
markiert. Danach können Sie auf jeden anderen möglichen Zug zeigen, um sich auch ihn
:link reftype=hd refid=explain_move.erklären:elink. zu lassen.

:h2 res=4017 id=move_now.Hilfe für Sofort ziehen
:i2 refid=game.Sofort ziehen
:p.Mit :hp2.Sofort ziehen:ehp2. spielt der Computer den besten Zug, den er bis dahin gefunden hat.

:h2 res=4018 id=start.Hilfe für Start
:i2 refid=game.Start
:p.Mit :hp2.Start:ehp2. setzen Sie in einer Partie mit Bedenkzeit die
:link reftype=hd refid=clocks.Uhren:elink. in Gang. Dasselbe bewirken die Schaltfläche unter dem
Brett und die Eingabetaste.

:h2 res=4019 id=pause.Hilfe für Pause und Fortsetzen
:i2 refid=game.Pause
:i2 refid=game.Fortsetzen
:p.Mit :hp2.Pause:ehp2. halten Sie die Uhren und den Computer an, mit :hp2.Fortsetzen:ehp2. geht es
weiter. Dasselbe bewirkt die Schaltfläche unter dem Brett, während der Pause auch die Eingabetaste.
:p.In einer Netzpartie muss Ihr Gegner beidem zustimmen.

:h2 res=4020 id=resign.Hilfe für Aufgeben
:i2 refid=game.Aufgeben
:p.Mit :hp2.Aufgeben:ehp2. geben Sie die Partie verloren. Spielen zwei Menschen an diesem Computer,
gibt die Seite auf, die am Zug ist.
:p.:link reftype=hd refid=undo.Widerrufen:elink. nimmt das zurück, außer in Netz- und Fernpartien.
