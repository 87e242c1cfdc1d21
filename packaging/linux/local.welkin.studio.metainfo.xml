<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.welkin.studio</id>
  <!-- AppStream demands this of the description itself. It says nothing of Welkin, which has no licence yet. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Welkin</name>
  <summary>A studio for a game's sky</summary>
  <summary xml:lang="fr">Un atelier pour le ciel d’un jeu</summary>
  <summary xml:lang="pl">Studio nieba do gier</summary>
  <description>
    <p>
      Welkin opens a MaSzyna scenery, a 1681-engine script or an Open77 config.lua, shows its sky as you edit the
      weather, and writes back only the words that changed.
    </p>
    <p>
      Testers can scrub through any day and save a picture that brings its exact view back. Admins can attach to a
      running server and set the time and weather of each bucket.
    </p>
  </description>
  <launchable type="desktop-id">welkin-studio.desktop</launchable>
  <provides>
    <binary>welkin-studio</binary>
    <binary>welkin</binary>
    <mediatype>application/x-welkin+json</mediatype>
    <mediatype>text/x-maszyna-scenery</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
