<?xml version="1.0" encoding="UTF-8"?>
<!-- .ts, .lua, .scm and .inc files are mostly other programs', so Welkin lays no claim to them. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-welkin+json">
    <comment>Welkin project</comment>
    <comment xml:lang="fr">projet Welkin</comment>
    <comment xml:lang="pl">Projekt Welkin</comment>
    <sub-class-of type="application/json"/>
    <icon name="welkin"/>
    <glob pattern="*.welkin"/>
  </mime-type>
  <mime-type type="text/x-maszyna-scenery">
    <comment>MaSzyna scenery</comment>
    <comment xml:lang="fr">scène MaSzyna</comment>
    <comment xml:lang="pl">Sceneria MaSzyny</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.scn"/>
  </mime-type>
</mime-info>
