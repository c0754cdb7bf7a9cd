<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lake" tilewidth="8" tileheight="8" tilecount="32" columns="16">
 <image source="../art/tiles/lake.png" width="128" height="16"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="200"/>
   <frame tileid="16" duration="200"/>
   <frame tileid="17" duration="200"/>
   <frame tileid="18" duration="200"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="200"/>
   <frame tileid="19" duration="200"/>
   <frame tileid="20" duration="200"/>
   <frame tileid="21" duration="200"/>
  </animation>
 </tile>
</tileset>
