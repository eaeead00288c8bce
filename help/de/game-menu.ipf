:h1 res=2110 id=game_menu.Hilfe für Spiel
:i1 id=game.Spiel (Menü)
:p.Über das Menü :hp2.Spiel:ehp2. beginnen Sie eine neue Partie oder lassen sich einen guten Zug
vorschlagen.
.* only modern
Die übrigen Menüpunkte betreffen Dateien, das Archiv, andere Spieler, die Uhren und das Aufgeben.
.* end only

:h2 res=2111 id=new.Hilfe für Neu
:i2 refid=game.Neu
:p.Mit :hp2.Neu:ehp2. bauen Sie das Brett für die nächste Partie auf.
.* only modern
Die alte bleibt im :link reftype=hd refid=library_menu.Archiv:elink., sofern darin schon gezogen
wurde.
.* end only

:h2 res=4010 id=new_from.Hilfe für Neu mit
:i2 refid=game.Neu mit
:p.Unter :hp2.Neu mit:ehp2. beginnen Sie eine Partie anders als üblich:
:sl compact.
:li.:link reftype=hd refid=balanced_start.Mit einer ausgeglichenen Eröffnung oder einer aus einer Liste:elink.
:li.:link reftype=hd refid=openings.Mit einer bekannten Eröffnung:elink.
:li.:link reftype=hd refid=set_up.Mit einer Stellung, die Sie aufbauen:elink.
:li.:link reftype=hd refid=enter_game.Mit einer Mitschrift, die Sie eingeben:elink.
:esl.

:h3 res=4011 id=balanced_start.Mit ausgeglichener Eröffnung beginnen
:i2 refid=game.Ausgeglichene Eröffnung
:i1.XOT-Eröffnungen
:p.Mit :hp2.Ausgeglichener Eröffnung:ehp2. beginnen Sie eine Partie, in der schon acht Züge gespielt
sind und keine Seite im Vorteil ist. Die Züge sucht der Computer aus.
:p.Mit :hp2.Einer Liste:ehp2. wird die Eröffnung aus einer Ihrer Dateien ausgelost, die in jeder Zeile eine
Eröffnung enthält, etwa aus einer XOT-Liste.

:h3 res=4131 id=openings.Mit einer bekannten Eröffnung beginnen
:i2 refid=game.Eröffnungen
:p.Mit :hp2.Bekannter Eröffnung:ehp2. erhalten Sie eine Liste der Eröffnungen, die einen Namen haben. Jede steht vor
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

:h3 res=4133 id=enter_game.Eine Partie eingeben
:i2 refid=game.Partie eingeben
:i1.Mitschrift
:p.Mit :hp2.Eigener Mitschrift:ehp2. geben Sie eine Partie ein, die anderswo gespielt wurde. Sie
ziehen für beide Seiten; keine Uhr läuft, und der Computer antwortet nicht. Die Einstellungen
bleiben, wie sie sind. Gepasst wird automatisch.
:p.Klicken Sie auf jedes Feld, oder tippen Sie seinen Namen und drücken Sie die Eingabetaste. Züge,
die Sie :link reftype=hd refid=paste.einfügen:elink., schließen an die Stellung auf dem Brett an.
Namen und Datum tragen Sie in die :link reftype=hd refid=game_details.Partiedaten:elink. ein.
:p.Wird ein Zug der Mitschrift abgelehnt, ist wahrscheinlich ein früherer falsch notiert. Mit
:hp2.Fehler suchen:ehp2. unter dem Brett :link reftype=hd refid=replace_move.finden Sie ihn:elink..

:h3 res=4132 id=set_up.Eine Stellung aufbauen
:i2 refid=game.Stellung aufbauen
:i1.Stellung aufbauen
:p.Mit :hp2.Eigener Stellung:ehp2. verändern Sie die Stellung auf dem Brett nach Belieben. Ihre
Partie wartet unverändert. :hp2.Spielen:ehp2. beginnt in der Stellung eine neue Partie, in der Sie
den ersten Zug haben; :hp2.Abbruch:ehp2. oder Esc holt Ihre Partie zurück.
:dl compact break=all tsize=4.
:dt.:hp2.Klick, Eingabe oder Leertaste:ehp2.
:dd.Setzt einen Stein auf ein leeres Feld oder dreht den um, der dort liegt. Was gesetzt wird,
wählen Sie im Notizbuch. Durch Ziehen behandeln Sie weitere Felder genauso.
:dt.:hp2.Rechte Maustaste oder Entf:ehp2.
:dd.Entfernt einen Stein.
:dt.:hp2.X, O und -:ehp2.
:dd.Belegen das Feld mit einem Stein der ersten Seite, der zweiten oder mit keinem und rücken zum
nächsten Feld vor. So können Sie Pos1 drücken und ein Diagramm abtippen. Die Rücktaste geht ein Feld
zurück.
:dt.:hp2.Am Zug:ehp2.
:dd.Bestimmt, wer als Nächster zieht.
:dt.:hp2.Leeren, Standard:ehp2.
:dd.Räumen das Brett ab oder bauen die vier Steine der Grundstellung auf.
:dt.:hp2.Drehen, Spiegeln:ehp2.
:dd.Drehen die Stellung um ein Viertel nach rechts oder vertauschen links und rechts.
:dt.:hp2.Tauschen:ehp2.
:dd.Dreht alle Steine um und bringt die andere Seite an den Zug.
:dt.:hp2.Widerrufen, Wiederholen:ehp2.
:dd.Gehen Schritt für Schritt durch Ihre Änderungen. Nach einem Abbruch erhalten Sie Ihre Stellung
zurück, wenn Sie erneut eine Stellung aufbauen und dann Wiederholen wählen.
:edl.
:p.Die unterstrichenen Buchstaben der Seite wirken auch vom Brett aus. Mit :hp2.Einfügen:ehp2. und
:hp2.Öffnen:ehp2. holen Sie eine Stellung zum Bearbeiten herein. Geht aus einem Diagramm nicht
hervor, wer am Zug ist, fragt Othello nach.
:p.Die Meldung unter dem Brett sagt, was an einer Stellung nicht stimmt, und ein Kreuz markiert das
Feld. Solange eines der vier Felder in der Mitte leer ist oder die Seite am Zug nicht ziehen kann,
können Sie nicht spielen. Liegt ein Stein von den übrigen getrennt oder hätte er nichts umdrehen
können, fragt Othello nur nach, denn es könnte eine Ecke als Vorgabe sein.

:h2 res=4012 id=open.Hilfe für Öffnen
:i2 refid=game.Öffnen
:i1.Dateien öffnen
:p.Mit :hp2.Öffnen:ehp2. lesen Sie Partien aus einer Datei ein. Sie können die Datei auch auf das
Fenster ziehen oder ihren Namen beim Start von Othello angeben.
:p.Othello liest Notationen wie f5d6c3, auch als Listen, Mitschriften und Tabellen; GGF-, SGF- und
PGN-Dateien; Partien von Othello Quest, Othello Sensei und Egaroucid sowie seine eigenen;
WTHOR-Datenbanken; Stellungen, die als 64 Felder geschrieben
oder als Brett gezeichnet sind; und :link reftype=hd refid=mail.Briefe:elink.. Das Format erkennt es
am Inhalt, auch in einer ZIP-, GZIP- oder BZIP2-Datei, einer gesicherten E-Mail oder einer Webseite.
Bemerkungen und Zeichen wie ! oder ? werden zu Kommentaren; Züge, die darin stehen, werden nicht
gespielt. Zeilen wie Schwarz&colon. und Datum&colon. über oder unter den Zügen werden als
Partiedaten übernommen.
:p.Eine einzelne Partie kommt sofort ins Archiv, als Partie zwischen zwei Menschen. Enthält die
Datei mehrere, erscheint eine :link reftype=hd refid=game_list.Liste:elink.. Eine Partie mit einem
ungültigen Zug wird ausgelassen, und eine Meldung nennt die Partie, den Zug und das Feld. Ist es
die einzige Partie, können Sie sie bis zu diesem Zug behalten. Eine Datei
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
:dd.Diese Stellung. Beide Bilder nennen die Spieler, den Stand und die Seite am Zug und sind groß
genug zum Drucken.
:edl.
:p.Kann das Format nicht die ganze Partie aufnehmen, sagt die Meldung unter dem Brett, was
weggelassen wurde.
:p.Bei einer :link reftype=hd refid=analyze.analysierten:elink. Partie können Sie :hp2.Mit
Bewertungen und besseren Zügen:ehp2. ankreuzen. In der Datei sagt dann bei jedem Fehler ein Kommentar,
was er gekostet hat, und der bessere Zug steht als Variante dabei. Die Partie im Archiv bleibt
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

:h2 res=4016 id=explain.Hilfe für Erklären
:i2 refid=game.Erklären
:p.Mit :hp2.Erklären:ehp2. und :hp2.Bester Zug:ehp2. erhalten Sie einen Hinweis samt
:link reftype=hd refid=reasons.Begründung:elink.. Sie steht unter dem Brett und wird darauf
markiert. Danach können Sie auf jeden anderen möglichen Zug zeigen, um sich auch ihn
:link reftype=hd refid=explain_move.erklären:elink. zu lassen.

:h3 res=4406 id=explain_move.Einen Zug erklären lassen
:i2 refid=game.Zug erklären
:p.Mit :hp2.Dieser Zug:ehp2. erfahren Sie, was der Zug unter dem Mauszeiger oder dem Cursor wert
ist und warum. Dasselbe bewirkt ein Klick mit der rechten Maustaste auf ein Feld, auf das Sie setzen
dürfen.
:p.Danach wird jeder mögliche Zug erklärt, auf den Sie zeigen, bis sich die Stellung ändert. Mit Tab
springt der Cursor von einem möglichen Zug zum nächsten.
:p.Siehe auch:
:sl compact.
:li.:link reftype=hd refid=reasons.Erklärungen verstehen:elink.
:li.:link reftype=hd refid=explain.Hilfe für Erklären:elink.
:esl.

:h3 res=4407 id=reasons.Erklärungen verstehen
:i1.Erklärungen
:i1.Markierungen auf dem Brett
:p.Eine Erklärung vergleicht den besten Zug mit einem anderen: mit dem, nach dem Sie gefragt haben,
mit einer Ecke, auf die der beste Zug verzichtet, oder mit dem zweitbesten. Sie nennt den
Unterschied in Steinen, was der schlechtere Zug falsch macht und wie die Gegenseite das ausnutzt.
Vorgeworfen wird ihm nur, was der bessere Zug vermeidet. Eine Zahl ohne :hp1.etwa:ehp1. ist exakt,
:hp1.dürfte:ehp1. kennzeichnet eine Prognose, und :hp1.gewinnt mit +4:ehp1. heißt mit 4 Steinen
Vorsprung. Züge, die weniger als 2 Steine auseinanderliegen, gelten als etwa gleich gut.
:p.Unter dem Brett steht so viel davon, wie Platz hat. Das Ganze steht im Notizbuch auf der Seite
:hp2.Grund:ehp2., zusammen mit der Bedeutung der Markierungen und einer Schaltfläche für die passende
Lektion. :link reftype=hd refid=show_me.Vorführen:elink. spielt es auf dem Brett vor.
:p.Eine Markierung erscheint nur in der Stellung, um die es geht:
:dl compact break=all tsize=4.
:dt.:hp2.Stern:ehp2.
:dd.Der beste Zug
:dt.:hp2.Kreuz:ehp2.
:dd.Der schlechtere Zug
:dt.:hp2.Gleichheitszeichen:ehp2.
:dd.Ein Zug, der etwa so gut ist wie der beste
:dt.:hp2.Raute:ehp2.
:dd.Die Ecke, um die es geht
:dt.:hp2.Kästchen:ehp2.
:dd.Ein Zug, der gezählt wird oder den der schlechtere Zug erlaubt
:dt.:hp2.Gefüllte Winkel:ehp2.
:dd.Ein stabiler Stein, der also nie mehr umgedreht werden kann
:dt.:hp2.Strahlen:ehp2.
:dd.Ein Frontstein, der also neben einem leeren Feld liegt
:dt.:hp2.Gestrichelter Rahmen:ehp2.
:dd.Das Gebiet leerer Felder oder der Rand, von dem die Rede ist
:edl.
:p.Ein :hp1.sicherer Zug:ehp1. liegt nicht neben einer leeren Ecke und öffnet dem Gegner keine. Ein
:hp1.Keil:ehp1. ist ein Stein zwischen zwei gegnerischen am Rand. Ein Gebiet heißt nach der Zahl
seiner leeren Felder :hp1.ungerade:ehp1. oder :hp1.gerade:ehp1.. Ein :hp1.äußerer:ehp1. Stein
liegt neben einem leeren Feld, und ein :hp1.stiller:ehp1. Zug dreht keinen solchen um.

:h3 res=4490 id=show_me.Die Züge vorführen lassen
:i1.Vorführen
:p.Mit :hp2.Vorführen:ehp2. neben einer Erklärung sehen Sie diese auf dem Brett. Zug für Zug erscheint
erst die erwartete Fortsetzung des schlechteren Zugs, dann die des besseren. Danach ist das Brett wie
zuvor, und zu Ihrer Partie kommt nichts hinzu. Eine laufende Uhr wird angehalten.
:p.Die Züge laufen von selbst ab, bis Sie eingreifen:
:dl break=all tsize=4.
:dt.:hp2.Weiter (Eingabe oder Strg+Rechts):ehp2.
:dd.Zeigt den nächsten Zug.
:dt.:hp2.Zurück (Strg+Links):ehp2.
:dd.Zeigt den Zug davor. Das Mausrad geht in beide Richtungen.
:dt.:hp2.Ende (Esc):ehp2.
:dd.Kehrt sofort zurück.
:edl.
:p.Siehe auch:
:sl compact.
:li.:link reftype=hd refid=reasons.Erklärungen verstehen:elink.
:esl.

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
weiter. In einer Partie mit Bedenkzeit tut die Schaltfläche unter dem Brett dasselbe. Jede
angehaltene Partie setzen Sie auch mit der Eingabetaste fort.
:p.In einer Netzpartie muss Ihr Gegner beidem zustimmen.

:h2 res=4020 id=resign.Hilfe für Aufgeben
:i2 refid=game.Aufgeben
:p.Mit :hp2.Aufgeben:ehp2. geben Sie die Partie verloren. Spielen zwei Menschen an diesem Computer,
gibt die Seite auf, die am Zug ist.
:p.:link reftype=hd refid=undo.Widerrufen:elink. nimmt das zurück, außer in Netz- und Fernpartien.
