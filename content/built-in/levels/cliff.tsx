<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cliff" tilewidth="8" tileheight="8" tilecount="80" columns="16">
 <image source="../art/tiles/cliff.png" width="128" height="40"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="slope-up"/>
 <tile id="5" type="slope-down"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="450"/>
   <frame tileid="68" duration="450"/>
  </animation>
 </tile>
 <tile id="27">
  <animation>
   <frame tileid="27" duration="370"/>
   <frame tileid="64" duration="370"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="300"/>
   <frame tileid="65" duration="300"/>
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="370"/>
   <frame tileid="66" duration="370"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="300"/>
   <frame tileid="67" duration="300"/>
  </animation>
 </tile>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
</tileset>
