<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="woods" tilewidth="8" tileheight="8" tilecount="128" columns="16">
 <properties>
  <property name="palette" value="woods_bark"/>
 </properties>
 <image source="../art/tiles/woods.png" width="128" height="64"/>
 <tile id="0" type="solid">
  <properties>
   <property name="palette" value="woods_moss"/>
  </properties>
 </tile>
 <tile id="1" type="solid">
  <properties>
   <property name="palette" value="woods_moss"/>
  </properties>
 </tile>
 <tile id="2" type="solid">
  <properties>
   <property name="palette" value="woods_moss"/>
  </properties>
 </tile>
 <tile id="3" type="solid">
  <properties>
   <property name="palette" value="woods_moss"/>
  </properties>
 </tile>
 <tile id="4" type="slope-up">
  <properties>
   <property name="palette" value="woods_moss"/>
  </properties>
 </tile>
 <tile id="5" type="slope-down">
  <properties>
   <property name="palette" value="woods_moss"/>
  </properties>
 </tile>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="13">
  <properties>
   <property name="palette" value="woods_leaf"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="palette" value="woods_leaf"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="palette" value="woods_leaf"/>
  </properties>
 </tile>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid">
  <properties>
   <property name="palette" value="woods_moss"/>
  </properties>
 </tile>
 <tile id="21" type="solid">
  <properties>
   <property name="palette" value="woods_moss"/>
  </properties>
 </tile>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="29">
  <properties>
   <property name="palette" value="woods_moss"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="palette" value="woods_leaf"/>
  </properties>
  <animation>
   <frame tileid="30" duration="420"/>
   <frame tileid="114" duration="420"/>
   <frame tileid="30" duration="420"/>
   <frame tileid="115" duration="420"/>
  </animation>
 </tile>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="41" type="one-way"/>
 <tile id="42" type="one-way"/>
 <tile id="43" type="one-way"/>
 <tile id="44" type="one-way"/>
 <tile id="46">
  <properties>
   <property name="palette" value="woods_moss"/>
  </properties>
 </tile>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="52">
  <properties>
   <property name="palette" value="woods_leaf"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="palette" value="woods_leaf"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="palette" value="woods_leaf"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="palette" value="woods_leaf"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="palette" value="woods_moss"/>
  </properties>
  <animation>
   <frame tileid="61" duration="550"/>
   <frame tileid="112" duration="550"/>
  </animation>
 </tile>
 <tile id="62">
  <properties>
   <property name="palette" value="woods_moss"/>
  </properties>
  <animation>
   <frame tileid="62" duration="550"/>
   <frame tileid="113" duration="550"/>
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="palette" value="woods_leaf"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="palette" value="woods_leaf"/>
  </properties>
  <animation>
   <frame tileid="69" duration="600"/>
   <frame tileid="116" duration="600"/>
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="palette" value="woods_leaf"/>
  </properties>
  <animation>
   <frame tileid="70" duration="600"/>
   <frame tileid="117" duration="600"/>
  </animation>
 </tile>
 <tile id="71">
  <properties>
   <property name="palette" value="woods_leaf"/>
  </properties>
  <animation>
   <frame tileid="71" duration="600"/>
   <frame tileid="118" duration="600"/>
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="palette" value="woods_gold"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="palette" value="woods_gold"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="palette" value="woods_gold"/>
  </properties>
 </tile>
 <tile id="85" type="solid"/>
 <tile id="86" type="solid"/>
 <tile id="87" type="solid"/>
 <tile id="88" type="solid"/>
 <tile id="101" type="solid"/>
 <tile id="102" type="solid"/>
 <tile id="103" type="solid"/>
 <tile id="104" type="solid"/>
 <tile id="119">
  <properties>
   <property name="palette" value="woods_sign"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="palette" value="woods_sign"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="palette" value="woods_sign"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="palette" value="woods_sign"/>
  </properties>
 </tile>
</tileset>
