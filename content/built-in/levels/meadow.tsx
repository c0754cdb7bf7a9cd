<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="meadow" tilewidth="8" tileheight="8" tilecount="144" columns="16">
 <properties>
  <property name="palette" value="meadow_earth"/>
 </properties>
 <image source="../art/tiles/meadow.png" width="128" height="72"/>
 <tile id="0" type="solid">
  <properties>
   <property name="palette" value="meadow_grass"/>
  </properties>
 </tile>
 <tile id="1" type="solid">
  <properties>
   <property name="palette" value="meadow_grass"/>
  </properties>
 </tile>
 <tile id="2" type="solid">
  <properties>
   <property name="palette" value="meadow_grass"/>
  </properties>
 </tile>
 <tile id="3" type="solid">
  <properties>
   <property name="palette" value="meadow_grass"/>
  </properties>
 </tile>
 <tile id="4" type="solid">
  <properties>
   <property name="palette" value="meadow_grass"/>
  </properties>
 </tile>
 <tile id="5" type="solid">
  <properties>
   <property name="palette" value="meadow_grass"/>
  </properties>
 </tile>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="13">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
 </tile>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
 </tile>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
 </tile>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36">
  <properties>
   <property name="palette" value="meadow_bright"/>
  </properties>
  <animation>
   <frame tileid="36" duration="400"/>
   <frame tileid="112" duration="400"/>
   <frame tileid="36" duration="400"/>
   <frame tileid="113" duration="400"/>
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="palette" value="meadow_bright"/>
  </properties>
  <animation>
   <frame tileid="37" duration="330"/>
   <frame tileid="114" duration="330"/>
   <frame tileid="37" duration="330"/>
   <frame tileid="115" duration="330"/>
  </animation>
 </tile>
 <tile id="38">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
 </tile>
 <tile id="42" type="slope-up">
  <properties>
   <property name="palette" value="meadow_grass"/>
  </properties>
 </tile>
 <tile id="43" type="slope-down">
  <properties>
   <property name="palette" value="meadow_grass"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
 </tile>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="52">
  <properties>
   <property name="palette" value="meadow_bright"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="palette" value="meadow_bright"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="palette" value="meadow_bright"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="palette" value="meadow_bright"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="palette" value="meadow_bright"/>
  </properties>
 </tile>
 <tile id="58" type="solid">
  <properties>
   <property name="palette" value="meadow_grass"/>
  </properties>
 </tile>
 <tile id="59" type="solid">
  <properties>
   <property name="palette" value="meadow_grass"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="palette" value="meadow_bright"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="palette" value="meadow_bright"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="palette" value="meadow_bright"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="palette" value="meadow_bright"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="palette" value="meadow_bright"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="palette" value="meadow_bright"/>
  </properties>
  <animation>
   <frame tileid="116" duration="130"/>
   <frame tileid="117" duration="130"/>
   <frame tileid="118" duration="130"/>
   <frame tileid="119" duration="130"/>
   <frame tileid="120" duration="130"/>
   <frame tileid="121" duration="130"/>
   <frame tileid="122" duration="130"/>
   <frame tileid="123" duration="130"/>
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="124" duration="250"/>
   <frame tileid="125" duration="250"/>
   <frame tileid="126" duration="250"/>
   <frame tileid="127" duration="250"/>
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="palette" value="meadow_leaf"/>
  </properties>
  <animation>
   <frame tileid="128" duration="500"/>
   <frame tileid="129" duration="500"/>
  </animation>
 </tile>
</tileset>
