<?xml version="1.0" encoding="UTF-8"?>
<!-- The game files that the shared MIME database lacks. It has SGF and PGN already. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ggf">
    <comment>Othello game in the Generic Game Format</comment>
    <comment xml:lang="de">Othello-Partie im Generic Game Format</comment>
    <sub-class-of type="text/plain"/>
    <icon name="pm-othello"/>
    <glob pattern="*.ggf"/>
    <magic priority="60">
      <match type="string" offset="0" value="(;GM[Othello]"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-wthor">
    <comment>WTHOR database of Othello games</comment>
    <comment xml:lang="de">WTHOR-Datenbank mit Othello-Partien</comment>
    <icon name="pm-othello"/>
    <glob pattern="*.wtb"/>
  </mime-type>
</mime-info>
