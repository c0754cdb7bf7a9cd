<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props-dark" tilewidth="8" tileheight="8" tilecount="112" columns="16">
 <image source="../art/tiles/props-dark.png" width="128" height="56"/>
 <tile id="0" type="one-way"/>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="150"/>
   <frame tileid="96" duration="150"/>
   <frame tileid="97" duration="150"/>
   <frame tileid="96" duration="150"/>
  </animation>
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="150"/>
   <frame tileid="98" duration="150"/>
   <frame tileid="99" duration="150"/>
   <frame tileid="100" duration="150"/>
  </animation>
 </tile>
 <tile id="15" type="ladder"/>
 <tile id="16" type="hazard"/>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="150"/>
   <frame tileid="101" duration="150"/>
   <frame tileid="102" duration="150"/>
   <frame tileid="101" duration="150"/>
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="150"/>
   <frame tileid="103" duration="150"/>
   <frame tileid="104" duration="150"/>
   <frame tileid="105" duration="150"/>
  </animation>
 </tile>
 <tile id="26" type="breakable"/>
 <tile id="32" type="one-way"/>
 <tile id="33" type="one-way"/>
 <tile id="34" type="one-way"/>
 <tile id="35" type="lock"/>
 <tile id="36" type="lock"/>
 <tile id="51" type="lock"/>
 <tile id="52" type="lock"/>
 <tile id="67" type="lock"/>
 <tile id="68" type="lock"/>
 <tile id="83" type="lock"/>
 <tile id="84" type="lock"/>
</tileset>
