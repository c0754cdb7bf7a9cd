<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="../art/tiles.png" width="128" height="64"/>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="700"/>
   <frame tileid="16" duration="500"/>
  </animation>
 </tile>
 <tile id="6" type="hazard"/>
 <tile id="7" type="breakable"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="lock"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid">
  <animation>
   <frame tileid="24" duration="250"/>
   <frame tileid="25" duration="250"/>
   <frame tileid="26" duration="250"/>
   <frame tileid="27" duration="250"/>
  </animation>
 </tile>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid">
  <animation>
   <frame tileid="28" duration="170"/>
   <frame tileid="29" duration="170"/>
   <frame tileid="30" duration="170"/>
  </animation>
 </tile>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
</tileset>
