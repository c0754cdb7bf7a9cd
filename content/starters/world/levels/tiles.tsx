<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="8" tileheight="8" tilecount="504" columns="24">
 <image source="../art/tiles.png" width="192" height="168"/>
 <tile id="0" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="1" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="2" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="3" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="4" type="solid">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="5" type="solid">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="6" type="solid">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="7" type="solid">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="8" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="9" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="10" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="11" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="12" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="13" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="14" type="slope-up-low">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="15" type="slope-up-high">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="16" type="slope-down-high">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="17" type="slope-down-low">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="18" type="one-way"/>
 <tile id="19" type="one-way"/>
 <tile id="20" type="one-way"/>
 <tile id="21" type="ladder"/>
 <tile id="22" type="ladder"/>
 <tile id="23" type="hazard"/>
 <tile id="24" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="25" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="26" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="27" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="28" type="solid">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="29" type="solid">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="30" type="solid">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="31" type="solid">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="32" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="33" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="34" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="35" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="36" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="37" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="38" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="39" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="40" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="41" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="42" type="water">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
  <animation>
   <frame tileid="42" duration="220"/>
   <frame tileid="480" duration="220"/>
   <frame tileid="481" duration="220"/>
   <frame tileid="482" duration="220"/>
  </animation>
 </tile>
 <tile id="43" type="water">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
  <animation>
   <frame tileid="43" duration="220"/>
   <frame tileid="483" duration="220"/>
   <frame tileid="484" duration="220"/>
   <frame tileid="485" duration="220"/>
  </animation>
 </tile>
 <tile id="44" type="ice">
  <properties>
   <property name="palette" value="frost"/>
  </properties>
 </tile>
 <tile id="45" type="ice">
  <properties>
   <property name="palette" value="frost"/>
  </properties>
 </tile>
 <tile id="46" type="conveyor-left">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="47" type="conveyor-right">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
  <animation>
   <frame tileid="47" duration="70"/>
   <frame tileid="486" duration="70"/>
   <frame tileid="487" duration="70"/>
   <frame tileid="488" duration="70"/>
  </animation>
 </tile>
 <tile id="48" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="49" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="50" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="51" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="52" type="solid">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="53" type="solid">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="54" type="solid">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="55" type="solid">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="56" type="crumbling"/>
 <tile id="57" type="solid"/>
 <tile id="58" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="59" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="60" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="61" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="62" type="breakable">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="63" type="breakable">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="64" type="lock"/>
 <tile id="65" type="lock"/>
 <tile id="66" type="water">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="67" type="water">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="68" type="solid">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="72" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="73" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="74" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="75" type="solid">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="76" type="solid">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="77" type="solid">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="78" type="solid">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="79" type="solid">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="81" type="solid"/>
 <tile id="82" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="83" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="84" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="85" type="solid">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="86" type="breakable">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="87" type="breakable">
  <properties>
   <property name="palette" value="wood"/>
  </properties>
 </tile>
 <tile id="88" type="lock"/>
 <tile id="89" type="lock"/>
 <tile id="90">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
  <animation>
   <frame tileid="100" duration="600"/>
   <frame tileid="491" duration="600"/>
  </animation>
 </tile>
 <tile id="101">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
  <animation>
   <frame tileid="101" duration="600"/>
   <frame tileid="492" duration="600"/>
  </animation>
 </tile>
 <tile id="102">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
  <animation>
   <frame tileid="102" duration="600"/>
   <frame tileid="493" duration="600"/>
  </animation>
 </tile>
 <tile id="103">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
  <animation>
   <frame tileid="103" duration="600"/>
   <frame tileid="494" duration="600"/>
  </animation>
 </tile>
 <tile id="112" type="lock"/>
 <tile id="113" type="lock"/>
 <tile id="114">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="palette" value="rock"/>
  </properties>
 </tile>
 <tile id="136" type="lock"/>
 <tile id="137" type="lock"/>
 <tile id="138">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="172">
  <animation>
   <frame tileid="172" duration="330"/>
   <frame tileid="489" duration="330"/>
  </animation>
 </tile>
 <tile id="173">
  <animation>
   <frame tileid="173" duration="330"/>
   <frame tileid="490" duration="330"/>
  </animation>
 </tile>
 <tile id="188">
  <properties>
   <property name="palette" value="glass"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="palette" value="glass"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="palette" value="frost"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="palette" value="frost"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="palette" value="glass"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="palette" value="glass"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="palette" value="glass"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="palette" value="glass"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="palette" value="glass"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="palette" value="glass"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="palette" value="wall"/>
  </properties>
 </tile>
 <tile id="480" type="water">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="481" type="water">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="482" type="water">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="483" type="water">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="484" type="water">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="485" type="water">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="486" type="conveyor-right">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="487" type="conveyor-right">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="488" type="conveyor-right">
  <properties>
   <property name="palette" value="stone"/>
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="palette" value="sea"/>
  </properties>
 </tile>
</tileset>
