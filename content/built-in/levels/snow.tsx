<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="snow" tilewidth="8" tileheight="8" tilecount="144" columns="16">
 <properties>
  <property name="palette" value="summit_snow"/>
 </properties>
 <image source="../art/tiles/snow.png" width="128" height="72"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="slope-up">
  <properties>
   <property name="palette" value="summit_ice"/>
  </properties>
 </tile>
 <tile id="7" type="slope-down">
  <properties>
   <property name="palette" value="summit_ice"/>
  </properties>
 </tile>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="breakable"/>
 <tile id="12" type="one-way">
  <properties>
   <property name="palette" value="summit_ice"/>
  </properties>
 </tile>
 <tile id="13" type="one-way">
  <properties>
   <property name="palette" value="summit_ice"/>
  </properties>
 </tile>
 <tile id="14" type="one-way">
  <properties>
   <property name="palette" value="summit_ice"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="palette" value="summit_sky"/>
  </properties>
 </tile>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20">
  <properties>
   <property name="palette" value="summit_ice"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="palette" value="summit_ice"/>
  </properties>
 </tile>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="30">
  <properties>
   <property name="palette" value="summit_sky"/>
  </properties>
  <animation>
   <frame tileid="30" duration="250"/>
   <frame tileid="128" duration="200"/>
   <frame tileid="30" duration="250"/>
   <frame tileid="129" duration="600"/>
  </animation>
 </tile>
 <tile id="31">
  <properties>
   <property name="palette" value="summit_wood"/>
  </properties>
  <animation>
   <frame tileid="31" duration="900"/>
   <frame tileid="130" duration="150"/>
   <frame tileid="131" duration="150"/>
   <frame tileid="130" duration="150"/>
  </animation>
 </tile>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36">
  <properties>
   <property name="palette" value="summit_ice"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="palette" value="summit_ice"/>
  </properties>
 </tile>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="46">
  <properties>
   <property name="palette" value="summit_ice"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="palette" value="summit_ice"/>
  </properties>
 </tile>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="52">
  <properties>
   <property name="palette" value="summit_wood"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="palette" value="summit_wood"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="palette" value="summit_wood"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="palette" value="summit_pine"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="palette" value="summit_ice"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="palette" value="summit_ice"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="palette" value="summit_wood"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="palette" value="summit_wood"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="palette" value="summit_wood"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="palette" value="summit_pine"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="palette" value="summit_pine"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="palette" value="summit_pine"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="palette" value="summit_wood"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="palette" value="summit_wood"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="palette" value="summit_wood"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="palette" value="summit_pine"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="palette" value="summit_pine"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="palette" value="summit_pine"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="palette" value="summit_pine"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="palette" value="summit_pine"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="palette" value="summit_pine"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="palette" value="summit_pine"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="palette" value="summit_pine"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="palette" value="summit_pine"/>
  </properties>
 </tile>
</tileset>
