<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="8" tileheight="8" tilecount="176" columns="16">
 <properties>
  <property name="palette" value="leaf"/>
 </properties>
 <image source="../art/tiles.png" width="128" height="88"/>
 <tile id="0" type="solid">
  <properties>
   <property name="palette" value="grass"/>
  </properties>
 </tile>
 <tile id="1" type="solid">
  <properties>
   <property name="palette" value="grass"/>
  </properties>
 </tile>
 <tile id="2" type="solid">
  <properties>
   <property name="palette" value="grass"/>
  </properties>
 </tile>
 <tile id="3" type="solid">
  <properties>
   <property name="palette" value="grass"/>
  </properties>
 </tile>
 <tile id="4" type="slope-up">
  <properties>
   <property name="palette" value="grass"/>
  </properties>
 </tile>
 <tile id="5" type="slope-down">
  <properties>
   <property name="palette" value="grass"/>
  </properties>
 </tile>
 <tile id="6" type="solid">
  <properties>
   <property name="palette" value="grass"/>
  </properties>
 </tile>
 <tile id="7" type="solid">
  <properties>
   <property name="palette" value="grass"/>
  </properties>
 </tile>
 <tile id="8" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="9" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="10" type="one-way">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="11" type="one-way">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="12" type="one-way">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="13" type="ladder">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="14" type="hazard">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="15" type="breakable">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="16" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="17" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="18" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="19" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="20" type="solid">
  <properties>
   <property name="palette" value="grass"/>
  </properties>
 </tile>
 <tile id="21" type="solid">
  <properties>
   <property name="palette" value="grass"/>
  </properties>
 </tile>
 <tile id="22" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="23" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="24" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="25" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="26" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="27" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="28" type="lock">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="29" type="lock">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="32" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="33" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="34" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="35" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="38" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="39" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="44" type="lock">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="45" type="lock">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="48" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="49" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="50" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="51" type="solid">
  <properties>
   <property name="palette" value="soil"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="60" type="lock">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="61" type="lock">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
  <animation>
   <frame tileid="64" duration="200"/>
   <frame tileid="136" duration="200"/>
   <frame tileid="138" duration="200"/>
  </animation>
 </tile>
 <tile id="65">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
  <animation>
   <frame tileid="65" duration="200"/>
   <frame tileid="137" duration="200"/>
   <frame tileid="139" duration="200"/>
  </animation>
 </tile>
 <tile id="66">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="76" type="lock">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="77" type="lock">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
  <animation>
   <frame tileid="80" duration="200"/>
   <frame tileid="152" duration="200"/>
   <frame tileid="154" duration="200"/>
  </animation>
 </tile>
 <tile id="81">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
  <animation>
   <frame tileid="81" duration="200"/>
   <frame tileid="153" duration="200"/>
   <frame tileid="155" duration="200"/>
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
  <animation>
   <frame tileid="87" duration="600"/>
   <frame tileid="140" duration="450"/>
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="palette" value="grass"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="palette" value="grass"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="141">
  <animation>
   <frame tileid="141" duration="400"/>
   <frame tileid="142" duration="400"/>
   <frame tileid="143" duration="400"/>
   <frame tileid="142" duration="400"/>
  </animation>
 </tile>
 <tile id="152">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="palette" value="gold"/>
  </properties>
 </tile>
</tileset>
