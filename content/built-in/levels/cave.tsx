<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cave" tilewidth="8" tileheight="8" tilecount="112" columns="16">
 <image source="../art/tiles/cave.png" width="128" height="56"/>
 <tile id="0" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="1" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="2" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="3" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="4" type="slope-up">
  <properties>
   <property name="palette" value="cave_edge"/>
  </properties>
 </tile>
 <tile id="5" type="slope-down">
  <properties>
   <property name="palette" value="cave_edge"/>
  </properties>
 </tile>
 <tile id="6" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="7" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="8" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="9" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="10" type="solid">
  <properties>
   <property name="palette" value="cave_gem"/>
  </properties>
 </tile>
 <tile id="11" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="palette" value="cave_edge"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="palette" value="cave_edge"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="palette" value="cave_edge"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="palette" value="cave_gem"/>
  </properties>
 </tile>
 <tile id="16" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="17" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="18" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="19" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="20" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="21" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="22" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="23" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="24" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="25" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="700"/>
   <frame tileid="26" duration="120"/>
   <frame tileid="80" duration="150"/>
   <frame tileid="26" duration="150"/>
  </animation>
 </tile>
 <tile id="27">
  <animation>
   <frame tileid="27" duration="700"/>
   <frame tileid="81" duration="120"/>
   <frame tileid="82" duration="150"/>
   <frame tileid="83" duration="150"/>
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="palette" value="cave_edge"/>
  </properties>
 </tile>
 <tile id="32" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="33" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="34" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="35" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="palette" value="cave_crystal"/>
  </properties>
  <animation>
   <frame tileid="41" duration="200"/>
   <frame tileid="102" duration="200"/>
   <frame tileid="41" duration="200"/>
   <frame tileid="103" duration="700"/>
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="palette" value="cave_wood"/>
  </properties>
 </tile>
 <tile id="48" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="49" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="50" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="51" type="solid">
  <properties>
   <property name="palette" value="cave_rock"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="palette" value="cave_lamp"/>
  </properties>
  <animation>
   <frame tileid="52" duration="400"/>
   <frame tileid="84" duration="250"/>
  </animation>
 </tile>
 <tile id="53">
  <properties>
   <property name="palette" value="cave_lamp"/>
  </properties>
  <animation>
   <frame tileid="53" duration="400"/>
   <frame tileid="85" duration="250"/>
  </animation>
 </tile>
 <tile id="54">
  <properties>
   <property name="palette" value="cave_crystal"/>
  </properties>
  <animation>
   <frame tileid="54" duration="130"/>
   <frame tileid="88" duration="130"/>
   <frame tileid="89" duration="130"/>
   <frame tileid="90" duration="130"/>
   <frame tileid="91" duration="130"/>
   <frame tileid="92" duration="130"/>
   <frame tileid="93" duration="130"/>
   <frame tileid="94" duration="130"/>
  </animation>
 </tile>
 <tile id="55">
  <properties>
   <property name="palette" value="cave_crystal"/>
  </properties>
  <animation>
   <frame tileid="55" duration="130"/>
   <frame tileid="95" duration="130"/>
   <frame tileid="96" duration="130"/>
   <frame tileid="97" duration="130"/>
   <frame tileid="98" duration="130"/>
   <frame tileid="99" duration="130"/>
   <frame tileid="100" duration="130"/>
   <frame tileid="101" duration="130"/>
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="palette" value="cave_lamp"/>
  </properties>
  <animation>
   <frame tileid="68" duration="400"/>
   <frame tileid="86" duration="250"/>
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="palette" value="cave_lamp"/>
  </properties>
  <animation>
   <frame tileid="69" duration="400"/>
   <frame tileid="87" duration="250"/>
  </animation>
 </tile>
 <tile id="70" type="hazard">
  <properties>
   <property name="palette" value="cave_crystal"/>
  </properties>
 </tile>
 <tile id="71" type="hazard">
  <properties>
   <property name="palette" value="cave_crystal"/>
  </properties>
 </tile>
</tileset>
