:h1 res=5100 id=viewer.Hilfe für Hilfefunktion
:i1 id=viewer.Hilfefunktion
:p.Hilfe gibt es überall: Markieren Sie einen Menüpunkt, oder gehen Sie in einem Dialog zu einem
Bedienelement, und drücken Sie F1. Das Hilfefenster kann beim Spielen geöffnet bleiben; Alt+F6
wechselt zwischen den beiden Fenstern.
:p.Jedes Thema hat eine eigene Seite. Ist sie länger als das Fenster, benutzen Sie die
Bildlaufleiste, das Mausrad, die Pfeiltasten oder Bild auf und Bild ab.
:p.Wörter, die zu einer anderen Seite führen, heißen Verweise. Sie sind farbig abgesetzt, auf einem
monochromen Bildschirm unterstrichen. Klicken Sie auf einen Verweis, um ihm zu folgen, oder drücken
Sie Tab, bis er markiert ist, und dann die Eingabetaste. Esc führt zurück.
:p.Die Schaltflächen:
:dl compact tsize=14.
:dt.:link reftype=hd refid=viewer_previous.Vorherige:elink.
:dd.Geht eine Seite zurück.
:dt.:link reftype=hd refid=viewer_search.Suchen:elink.
:dd.Sucht ein Wort oder eine Wortfolge.
:dt.:link reftype=hd refid=viewer_print.Drucken:elink.
:dd.Schreibt die Hilfe in eine Textdatei.
:dt.:link reftype=hd refid=viewer_index.Index:elink.
:dd.Listet die Themen von A bis Z auf.
:edl.
:p.Ein :link reftype=hd refid=viewer_open.Buch, das Sie geöffnet haben:elink. (.INF), hat drei
weitere: :hp2.Inhalt:ehp2. sowie :hp2.Zurück:ehp2. und :hp2.Weiter:ehp2., die zu der Seite führen,
die im Inhalt vor oder nach dieser steht.
:p.Siehe auch:
:sl compact.
:li.:link reftype=hd refid=viewer_contents.Das Inhaltsverzeichnis:elink.
:li.:link reftype=hd refid=viewer_services.Das Menü Funktionen:elink.
:li.:link reftype=hd refid=viewer_options.Das Menü Optionen:elink.
:li.:link reftype=hd refid=viewer_keys.Tasten im Hilfefenster:elink.
:li.:link reftype=hd refid=original_help.Die Originalhilfe von 1994 lesen:elink.
:esl.

:h2 res=5101 id=viewer_keys.Tasten im Hilfefenster
:i2 refid=keys.Im Hilfefenster
:dl compact break=all tsize=4.
:dt.:hp2.Tab, Umschalt+Tab:ehp2.
:dd.Markieren den nächsten oder vorigen Verweis.
:dt.:hp2.Eingabe:ehp2.
:dd.Folgt dem markierten Verweis oder öffnet den markierten Eintrag einer Liste.
:dt.:hp2.Pfeiltasten:ehp2.
:dd.Rollen eine Seite oder bewegen die Markierung durch eine Liste.
:dt.:hp2.Bild auf, Bild ab:ehp2.
:dd.Blättern nach oben oder unten, mit Strg nach links oder rechts.
:dt.:hp2.Pos1, Ende:ehp2.
:dd.Führen an den Anfang oder ans Ende.
:dt.:hp2.Ein Buchstabe:ehp2.
:dd.Führt in einer Liste zum nächsten Eintrag, der damit beginnt.
:dt.:hp2.Esc:ehp2.
:dd.Geht einen Schritt zurück. Gibt es keinen mehr, schließt Esc das Hilfefenster.
:dt.:hp2.Alt+F4:ehp2.
:dd.Schließt das Hilfefenster.
:dt.:hp2.Alt+F6:ehp2.
:dd.Wechselt zum Spiel.
:edl.
:p.Diese Tasten wählen Menüpunkte des Hilfefensters:
.im help.keys

:h2 res=5102 id=viewer_topic_window.Das Fenster im Hilfefenster
:p.Die Seite oder Liste, die Sie lesen, hat ein eigenes Fenster. Sein Menü öffnen Sie mit dem
Seitensymbol oder mit Alt und der Minustaste.
:dl break=all tsize=4.
:dt.:hp2.Maximalgröße (Strg+F10):ehp2.
:dd.Gibt dem Text auch den Platz des Rahmens.
:dt.:hp2.Symbolgröße (Strg+F9):ehp2.
:dd.Verkleinert das Fenster auf sein Seitensymbol.
:dt.:hp2.Wiederherstellen (Strg+F5):ehp2.
:dd.Macht beides rückgängig.
:dt.:hp2.Schließen (Strg+F4):ehp2.
:dd.Geht wie Esc einen Schritt zurück.
:edl.

:h2 res=5110 id=viewer_services.Hilfe für Funktionen
:p.Über das Menü :hp2.Funktionen:ehp2. durchsuchen, kopieren und drucken Sie die Hilfe und öffnen
andere Hilfedateien.

:h3 res=5111 id=viewer_search.Hilfe für Suchen
:i2 refid=viewer.Suchen
:p.Mit :hp2.Suchen:ehp2. finden Sie ein Wort oder eine Wortfolge. Füllen Sie das Feld :hp2.Suchen
nach:ehp2. aus, und drücken Sie die Eingabetaste. Gesucht wird in allen Abschnitten, sofern Sie
nichts anderes wählen.
:dl break=all tsize=4.
:dt.:hp2.Dieser Abschnitt:ehp2.
:dd.Hebt alle Fundstellen auf der Seite hervor, die Sie gerade lesen.
:dt.:hp2.Alle Abschnitte:ehp2.
:dd.Listet die Seiten auf, in deren Text der Begriff vorkommt. Öffnen Sie eine, um die Fundstellen
zu sehen.
:dt.:hp2.Index:ehp2.
:dd.Listet die Indexeinträge auf, in denen er vorkommt; bei leerem Feld alle.
:edl.
:p.Groß- und Kleinschreibung spielt keine Rolle, und gefunden werden nur ganze Wörter. Ein Stern (*)
steht für einen beliebigen Wortteil: :hp2.Ecke*:ehp2. findet Ecke und Ecken, :hp2.*partie:ehp2. auch
Fernpartie.

:h3 res=5112 id=viewer_print.Hilfe für Drucken
:i2 refid=viewer.Drucken
:p.Mit :hp2.Drucken:ehp2. schreiben Sie die Hilfe in eine Textdatei, die sich auf jedem Drucker
ausgeben lässt. Wählen Sie :hp2.Dieser Abschnitt:ehp2., :hp2.Alle Abschnitte:ehp2., :hp2.Index:ehp2.
oder :hp2.Inhalt:ehp2., dann die Schaltfläche :hp2.Drucken:ehp2., und geben Sie der Datei einen
Namen.
:p.Bevor Othello eine vorhandene Datei ersetzt, fragt es nach.

:h3 res=5113 id=viewer_open.Hilfe für Öffnen
:i2 refid=viewer.Hilfedatei öffnen
:p.Mit :hp2.Öffnen:ehp2. lesen Sie in diesem Fenster eine andere Hilfedatei. Wählen Sie ein
Verzeichnis und eine Datei, oder geben Sie einen Namen ein. Sie können die Datei auch auf das
Hilfefenster ziehen oder das Programm mit :hp2.--help-file:ehp2. und ihrem Namen starten.
:p.Die Datei darf bis zu 16 MiB groß sein und eine dieser Formen haben:
:ul compact.
:li.Eine kompilierte Hilfedatei oder ein Buch von OS/2 (.HLP oder .INF)
:li.Der Quelltext dazu (.IPF)
:li.Der Text, den ein Anzeigeprogramm daraus exportiert hat
:eul.
:p.Solange die Datei geöffnet ist, zeigt F1 deren Seite zum Thema, falls sie eine hat, und sonst die
eingebaute. Eine Hilfedatei kann keine Programme starten und nur Dateien aus ihrem eigenen
Verzeichnis einbinden.
:p.Siehe auch:
:sl compact.
:li.:link reftype=hd refid=viewer_remember.Hilfe für Diese Datei merken:elink.
:li.:link reftype=hd refid=viewer_built_in.Hilfe für Eingebaute Hilfe:elink.
:esl.

:h3 res=5119 id=original_help.Hilfe für Originalhilfe
:i1.Originalhilfe von 1994
:i1.OTHELLO.HLP
:p.Die Hilfe, die 1994 zu Othello gehörte, ist Eigentum ihres Autors und nicht Teil dieses
Programms. Die Datei heißt OTHELLO.HLP und liegt neben OTHELLO.EXE. Wenn Sie sie nicht besitzen,
laden Sie ihren Quelltext herunter, othello2.ipf auf Deutsch oder othello1.ipf auf Englisch. Er ist
mit dem Quellcode des Programms veröffentlicht:
:p.github.com/OS2World/GAME-BOARD-Othello
:p.Um sie zu lesen, wählen Sie :hp2.Originalhilfe:ehp2. im Menü :hp2.Hilfe:ehp2. des
Spielfensters, in der :link reftype=hd refid=face_1994.Fassung von 1994:elink. im Systemmenü. Beim
ersten Mal fragt Othello nach der Datei; sie darf jede Form haben, die
:link reftype=hd refid=viewer_open.Öffnen:elink. liest. Von da an öffnet der Menüpunkt sie sofort.
Zu einer anderen Datei wechseln Sie mit :hp2.Originalhilfe wählen:ehp2. im Menü
:hp2.Funktionen:ehp2. dieses Fensters.
:p.In der Fassung von 1994 zeigt auch F1 diese Datei, bis Sie dort
:link reftype=hd refid=viewer_built_in.Eingebaute Hilfe:elink. wählen.

:h3 res=5114 id=viewer_remember.Hilfe für Diese Datei merken
:p.Mit :hp2.Diese Datei merken:ehp2. benutzt Othello die geöffnete Hilfedatei bei jedem Start
wieder. Ein Häkchen zeigt das an. Wählen Sie den Menüpunkt noch einmal, um es zu entfernen.

:h3 res=5115 id=viewer_built_in.Hilfe für Eingebaute Hilfe
:p.Mit :hp2.Eingebaute Hilfe:ehp2. schließen Sie die geöffnete Hilfedatei und kehren zur Hilfe
dieses Programms zurück. Othello merkt sich die Datei dann nicht länger, es sei denn, es ist die
:link reftype=hd refid=original_help.Hilfedatei von 1994:elink..

:h3 res=5116 id=viewer_copy.Hilfe für Kopieren
:i2 refid=viewer.Kopieren
:p.Mit :hp2.Kopieren:ehp2. legen Sie den ganzen Text der Seite oder Liste, die Sie lesen, in die
Zwischenablage.

:h3 res=5117 id=viewer_copy_to_file.Hilfe für In Datei kopieren
:p.Mit :hp2.In Datei kopieren:ehp2. sichern Sie den Text der Seite oder Liste, die Sie lesen. Wählen
Sie ein Verzeichnis, und geben Sie einen Dateinamen ein. Bevor Othello eine vorhandene Datei
ersetzt, fragt es nach.

:h3 res=5118 id=viewer_exit.Hilfe für Beenden
:p.Mit :hp2.Beenden:ehp2. schließen Sie das Hilfefenster. Die Partie geht weiter.

:h2 res=5120 id=viewer_options.Hilfe für Optionen im Hilfefenster
:p.Das Menü :hp2.Optionen:ehp2. des Hilfefensters zeigt den Inhalt, den Index und die bisher
angezeigten Seiten und blendet die Zweige des Inhalts ein und aus.

:h3 res=5121 id=viewer_expand.Hilfe für Einblenden
:p.Im Inhalt steht ein Pluszeichen vor jedem Eintrag, der weitere Einträge unter sich hat.
:dl break=all tsize=4.
:dt.:hp2.Eine Ebene einblenden:ehp2.
:dd.Zeigt die Einträge direkt unter dem markierten. Ein Klick auf das Pluszeichen wirkt genauso.
:dt.:hp2.Zweig einblenden:ehp2.
:dd.Zeigt alle Einträge unter dem markierten.
:dt.:hp2.Alles einblenden:ehp2.
:dd.Zeigt alle Einträge des Inhalts.
:edl.

:h3 res=5122 id=viewer_collapse.Hilfe für Ausblenden
:p.Im Inhalt steht ein Minuszeichen vor jedem Eintrag, dessen Zweig eingeblendet ist.
:dl break=all tsize=4.
:dt.:hp2.Zweig ausblenden:ehp2.
:dd.Verbirgt die Einträge unter dem markierten. Ein Klick auf das Minuszeichen wirkt genauso.
:dt.:hp2.Alles ausblenden:ehp2.
:dd.Lässt nur die Haupteinträge stehen.
:edl.

:h3 res=5123 id=viewer_contents.Hilfe für Inhalt
:i2 refid=viewer.Inhalt
:p.:hp2.Inhalt:ehp2. im Menü :hp2.Optionen:ehp2. des Hilfefensters listet die Seiten nach Themen
auf. Um einen Eintrag zu lesen, doppelklicken Sie darauf, oder markieren Sie ihn und drücken Sie die
Eingabetaste. Die Zweige der Liste lassen sich
:link reftype=hd refid=viewer_expand.einblenden:elink. und
:link reftype=hd refid=viewer_collapse.ausblenden:elink..

:h3 res=5124 id=viewer_index.Hilfe für Index
:i2 refid=viewer.Index
:p.:hp2.Index:ehp2. listet die Themen alphabetisch auf. Tippen Sie einen Buchstaben, um zu den
Haupteinträgen zu springen, die damit beginnen. Um einen Eintrag zu lesen, doppelklicken Sie darauf,
oder markieren Sie ihn und drücken Sie die Eingabetaste.

:h3 res=5125 id=viewer_viewed_pages.Hilfe für Angezeigte Seiten
:i2 refid=viewer.Angezeigte Seiten
:p.:hp2.Angezeigte Seiten:ehp2. listet die letzten 50 Seiten auf, die Sie gelesen haben, die neueste
zuerst. Um eine noch einmal zu lesen, doppelklicken Sie darauf, oder markieren Sie sie und drücken
Sie die Eingabetaste.

:h3 res=5126 id=viewer_previous.Hilfe für Vorherige
:p.Mit :hp2.Vorherige:ehp2. oder Esc kehren Sie zu der Seite oder Liste zurück, die Sie vor dieser
gesehen haben. Auf der ersten Seite schließt Esc das Hilfefenster.

:h2 res=5130 id=viewer_help.Hilfe für Hilfe im Hilfefenster
:p.Das Menü :hp2.Hilfe:ehp2. des Hilfefensters hat diese Punkte:
:dl break=all tsize=4.
:dt.:hp2.Hilfeindex:ehp2.
:dd.Zeigt den Index.
:dt.:hp2.Erweiterte Hilfe:ehp2.
:dd.Zeigt :link reftype=hd refid=about.Über Othello:elink..
:dt.:hp2.Hilfe für Hilfefunktion:ehp2.
:dd.Zeigt, :link reftype=hd refid=viewer.wie Sie die Hilfe benutzen:elink..
:dt.:hp2.Hilfe für Tasten:ehp2.
:dd.Zeigt die :link reftype=hd refid=viewer_keys.Tasten im Hilfefenster:elink..
:edl.
