<?xml version="1.0" encoding="UTF-8"?>
<tileset columns="24" margin="0" name="art" spacing="0" tilecount="96" tiledversion="1.8.2" tileheight="16" tilewidth="16" version="1.8">
 <properties>
  <property name="mapgen_image" type="string" value="starter-17841983973720796058"/>
 </properties>
 <image height="64" source="art.png" width="384"/>
 <tile id="0" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="1" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="2" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="3" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="10" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="12" type="void">
  <properties>
   <property name="glyph" type="string" value=" "/>
   <property name="kind" type="string" value="void"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="13" type="chest">
  <properties>
   <property name="glyph" type="string" value="$"/>
   <property name="kind" type="string" value="floor"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14" type="floor">
  <properties>
   <property name="glyph" type="string" value="."/>
   <property name="kind" type="string" value="floor"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15" probability="0.5" type="floor">
  <properties>
   <property name="glyph" type="string" value="."/>
   <property name="kind" type="string" value="floor"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="16" probability="0.25" type="floor">
  <properties>
   <property name="glyph" type="string" value="."/>
   <property name="kind" type="string" value="floor"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17" probability="0.0625" type="floor">
  <properties>
   <property name="glyph" type="string" value="."/>
   <property name="kind" type="string" value="floor"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18" type="gold">
  <properties>
   <property name="glyph" type="string" value="*"/>
   <property name="kind" type="string" value="floor"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19" type="key">
  <properties>
   <property name="glyph" type="string" value="k"/>
   <property name="kind" type="string" value="floor"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20" type="lock">
  <properties>
   <property name="glyph" type="string" value="K"/>
   <property name="kind" type="string" value="door"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21" type="stairs">
  <properties>
   <property name="glyph" type="string" value="&#62;"/>
   <property name="kind" type="string" value="floor"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22" type="start">
  <properties>
   <property name="glyph" type="string" value="@"/>
   <property name="kind" type="string" value="floor"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23" type="way">
  <properties>
   <property name="glyph" type="string" value="o"/>
   <property name="kind" type="string" value="floor"/>
   <property name="walkable" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="24" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="25" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="26" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="27" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="28" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="29" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="30" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="31" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="32" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="33" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="34" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="35" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="48" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="49" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="50" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="51" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="52" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="53" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="54" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="55" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="56" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="57" probability="0.5" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="58" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="59" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="72" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="73" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="74" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="75" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="76" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="77" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="78" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="79" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="80" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="81" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="82" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <tile id="83" type="wall">
  <properties>
   <property name="glyph" type="string" value="#"/>
   <property name="kind" type="string" value="wall"/>
   <property name="walkable" type="bool" value="false"/>
  </properties>
  <objectgroup draworder="index" name="" opacity="1" visible="1" x="0" y="0">
   <object height="16" id="1" name="" rotation="0" type="" visible="1" width="16" x="0" y="0"/>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="wall" tile="-1" type="mixed">
   <wangcolor color="#b8b2a2" name="wall" probability="1" tile="-1"/>
   <wangtile tileid="0" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="5" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="6" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="7" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="8" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="11" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="24" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="25" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="26" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="28" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="29" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="31" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="33" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="48" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="49" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="50" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="51" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="52" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="53" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="54" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="55" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="56" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="57" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="58" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="59" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="73" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="74" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="75" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="76" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="77" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="78" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="79" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="80" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="81" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="82" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="83" wangid="1,0,0,0,0,0,1,1"/>
  </wangset>
 </wangsets>
</tileset>
