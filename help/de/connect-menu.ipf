:h1 res=4500 id=connect_menu.Hilfe für Verbindung
:i1 id=connect.Verbindung
:p.Unter :hp2.Verbindung:ehp2. im Menü Spiel spielen Sie gegen jemanden an einem anderen Computer,
:link reftype=hd refid=network.im Netz:elink. oder als :link reftype=hd refid=mail.Fernpartie:elink.
per E-Mail. Einen Server oder ein Benutzerkonto brauchen Sie dafür nicht.

:h2 res=4501 id=network.Im Netz spielen
:i1.Netzpartie
:p.Ein Spieler wählt :link reftype=hd refid=host.Einladen:elink. und teilt dem anderen den Code mit,
der daraufhin erscheint. Der andere wählt :link reftype=hd refid=join.Beitreten:elink., sucht die
Partie in der Liste aus und gibt den Code ein. Beide brauchen dieselbe Version von Othello, und
beide Computer speichern die Partie.
:p.In einer Partie mit Bedenkzeit laufen die Uhren erst, wenn einer von Ihnen :hp2.Start:ehp2. wählt
und der andere zustimmt.
:p.Um einen Zug zurückzunehmen oder die Partie anzuhalten oder fortzusetzen, wählen Sie den
gewohnten Menüpunkt. Ihr Gegner wird unter dem Brett gefragt und antwortet mit J oder N; zieht er
stattdessen, gilt das als Nein. Während er über eine Zugrücknahme entscheidet, steht seine Uhr.
Hinweise und Zugbewertungen gibt es erst nach der Partie.
:p.Reißt die Verbindung ab oder beendet einer von Ihnen Othello, verbinden Sie sich auf dieselbe
Weise neu. Der Gastgeber sollte dabei die unterbrochene Partie auf dem Brett haben. Sie geht mit
derselben Stellung und denselben Restzeiten weiter.
:p.Züge und Namen werden verschlüsselt, und der Code selbst geht nie über das Netz. Wer den Code
kennt, kann mitspielen; nennen Sie ihn deshalb nur Ihrem Gegner.

:h2 res=4502 id=host.Hilfe für Einladen
:i2 refid=connect.Einladen
:p.Mit :hp2.Einladen:ehp2. werden Sie zum Gastgeber und warten auf einen Gegner. Geben Sie Ihren
Namen ein, und wählen Sie Ihre Farbe und die Bedenkzeit. Wollen Sie stattdessen eine unterbrochene
Partie wieder aufnehmen, lassen Sie :hp2.Unterbrochene Partie auf dem Brett fortsetzen:ehp2.
angekreuzt.
:p.Sitzt Ihr Gegner an einem anderen Computer, wählen Sie unter :hp2.Wer beitreten darf:ehp2. die
Einstellung :hp2.Das lokale Netz:ehp2.. Den :hp2.Port:ehp2. müssen Sie nur ändern, wenn ihn ein
anderes Programm belegt.
:p.Solange Sie im lokalen Netz warten, wird die Partie dort mit einer Nummer und der Adresse Ihres
Computers angekündigt. Ihr Name und der Code werden nicht angekündigt.
:p.Ein Fenster zeigt dann den Code und Ihre Adressen, die wahrscheinlichste zuerst.
:hp2.Kopieren:ehp2. legt eine Einladung mit dem Code und dieser Adresse in die Zwischenablage.
:p.Erst von da an nimmt Othello Verbindungen an, und nur von jemandem, der den Code kennt. Mit
:hp2.Abbruch:ehp2. oder :link reftype=hd refid=disconnect.Trennen:elink. endet das wieder.

:h2 res=4503 id=join.Hilfe für Beitreten
:i2 refid=connect.Beitreten
:p.Mit :hp2.Beitreten:ehp2. nehmen Sie die Einladung zu einer Partie an. Die Liste zeigt die
:hp2.Partien im lokalen Netz:ehp2., jede mit der Nummer, die ihr Gastgeber sieht. Wählen Sie eine aus,
und geben Sie den :hp2.Code:ehp2. ein, den Ihnen der Gastgeber genannt hat, und dazu Ihren Namen. Groß-
und Kleinschreibung spielt beim Code keine Rolle.
:p.Eine Partie in einem anderen Netz steht nicht in der Liste, und manche Router und Firewalls
verhindern die Suche. Geben Sie dann die :hp2.Adresse:ehp2. des Gastgebers ein, also eine Nummer wie
192.168.1.20, eine IPv6-Adresse oder den Namen des Computers. Hat Ihnen der Gastgeber eine Einladung
geschickt, fügen Sie den ganzen Text in eines der beiden Felder ein.

:h2 res=4504 id=rematch.Hilfe für Revanche
:i2 refid=connect.Revanche
:p.Mit :hp2.Revanche:ehp2. bieten Sie nach einer Netzpartie eine weitere mit vertauschten Farben an.

:h2 res=4505 id=disconnect.Hilfe für Trennen
:i2 refid=connect.Trennen
:p.Mit :hp2.Trennen:ehp2. beenden Sie die Verbindung. Sie endet auch, wenn Sie zu einer anderen
Partie wechseln oder Othello schließen. Eine laufende Partie bleibt erhalten, und Sie beide können
sie später :link reftype=hd refid=network.fortsetzen:elink..

:h2 res=4506 id=mail.Fernpartien spielen
:i2 refid=connect.Neue Fernpartie
:i1.Fernpartie
:i1.E-Mail
:p.Wählen Sie :hp2.Neue Fernpartie:ehp2., geben Sie beide Namen ein, und wählen Sie Ihre Farbe.
Ziehen Sie, falls Sie am Zug sind, und wählen Sie dann :link reftype=hd refid=send_move.Zug
senden:elink..
:p.Wenn die Antwort eintrifft, kopieren Sie die ganze Nachricht und wählen
:link reftype=hd refid=paste.Einfügen:elink., oder Sie sichern sie als Datei und
:link reftype=hd refid=open.öffnen:elink. diese. Othello findet die Partie im Archiv und trägt den
Zug ein. Es stört nicht, wenn das E-Mail-Programm den Brief umbrochen oder zitiert hat oder wenn
ältere Briefe darunter stehen. Der erste Brief legt die Partie auf dem anderen Computer an.
:p.Ein Brief, der veraltet ist, schon eingetragen wurde oder frühere Züge verändert, bewirkt nichts;
eine Meldung nennt den Grund.

:h2 res=4507 id=send_move.Hilfe für Zug senden
:i2 refid=connect.Zug senden
:p.:hp2.Zug senden:ehp2. schreibt einen kurzen Brief mit dem Brett und den bisherigen Zügen. Wählen
Sie :hp2.Zwischenablage:ehp2., um ihn in eine E-Mail einzufügen, oder :hp2.Datei:ehp2., um ihn
anzuhängen. Othello selbst verschickt nichts. Der Brief ist englisch; er nennt die Seiten Black und
White und dazu Ihre Farben. Im letzten Brief einer Partie steht, wer gewonnen hat.
:p.Danach lässt sich Ihr Zug nicht mehr zurücknehmen. Geht der Brief verloren, senden Sie ihn
einfach noch einmal.
