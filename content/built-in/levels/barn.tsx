<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="barn" tilewidth="8" tileheight="8" tilecount="64" columns="16">
 <properties>
  <property name="palette" value="barn_wall"/>
 </properties>
 <image source="../art/tiles/barn.png" width="128" height="32"/>
 <tile id="0" type="solid">
  <properties>
   <property name="palette" value="barn_brick"/>
  </properties>
 </tile>
 <tile id="1" type="solid">
  <properties>
   <property name="palette" value="barn_brick"/>
  </properties>
 </tile>
 <tile id="2" type="solid">
  <properties>
   <property name="palette" value="barn_brick"/>
  </properties>
 </tile>
 <tile id="3" type="solid">
  <properties>
   <property name="palette" value="barn_brick"/>
  </properties>
 </tile>
 <tile id="4" type="solid">
  <properties>
   <property name="palette" value="barn_beam"/>
  </properties>
 </tile>
 <tile id="5" type="solid">
  <properties>
   <property name="palette" value="barn_beam"/>
  </properties>
 </tile>
 <tile id="6" type="solid">
  <properties>
   <property name="palette" value="barn_beam"/>
  </properties>
 </tile>
 <tile id="7" type="solid">
  <properties>
   <property name="palette" value="barn_beam"/>
  </properties>
 </tile>
 <tile id="8" type="solid">
  <properties>
   <property name="palette" value="barn_beam"/>
  </properties>
 </tile>
 <tile id="16" type="solid">
  <properties>
   <property name="palette" value="barn_brick"/>
  </properties>
 </tile>
 <tile id="17" type="solid">
  <properties>
   <property name="palette" value="barn_brick"/>
  </properties>
 </tile>
 <tile id="18" type="solid">
  <properties>
   <property name="palette" value="barn_brick"/>
  </properties>
 </tile>
 <tile id="19" type="solid">
  <properties>
   <property name="palette" value="barn_brick"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="palette" value="barn_window"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="palette" value="barn_window"/>
  </properties>
 </tile>
 <tile id="26" type="breakable">
  <properties>
   <property name="palette" value="barn_bright"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="palette" value="barn_bright"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="palette" value="barn_sack"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="palette" value="barn_sack"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="palette" value="barn_tin"/>
  </properties>
 </tile>
 <tile id="32" type="solid">
  <properties>
   <property name="palette" value="barn_brick"/>
  </properties>
 </tile>
 <tile id="33" type="solid">
  <properties>
   <property name="palette" value="barn_brick"/>
  </properties>
 </tile>
 <tile id="34" type="solid">
  <properties>
   <property name="palette" value="barn_brick"/>
  </properties>
 </tile>
 <tile id="35" type="solid">
  <properties>
   <property name="palette" value="barn_brick"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="palette" value="barn_window"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="palette" value="barn_window"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="palette" value="barn_sack"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="palette" value="barn_sack"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="palette" value="barn_tin"/>
  </properties>
 </tile>
 <tile id="48" type="solid">
  <properties>
   <property name="palette" value="barn_brick"/>
  </properties>
 </tile>
 <tile id="49" type="solid">
  <properties>
   <property name="palette" value="barn_brick"/>
  </properties>
 </tile>
 <tile id="50" type="solid">
  <properties>
   <property name="palette" value="barn_brick"/>
  </properties>
 </tile>
 <tile id="51" type="solid">
  <properties>
   <property name="palette" value="barn_brick"/>
  </properties>
 </tile>
</tileset>
