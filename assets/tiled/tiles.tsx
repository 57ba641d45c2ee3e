<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Yesterself" tilewidth="32" tileheight="32" tilecount="7" columns="7">
 <image source="tiles.png" width="224" height="32"/>
 <tile id="0" type="wall"><properties><property name="symbol" value="#"/></properties></tile>
 <tile id="1" type="ledge"><properties><property name="symbol" value="="/></properties></tile>
 <tile id="2" type="ladder"><properties><property name="symbol" value="H"/></properties></tile>
 <tile id="3" type="spikes"><properties><property name="symbol" value="^"/></properties></tile>
 <tile id="4" type="cracked"><properties><property name="symbol" value="%"/></properties></tile>
 <tile id="5" type="pod"><properties><property name="symbol" value="P"/></properties></tile>
 <tile id="6" type="core"><properties><property name="symbol" value="C"/></properties></tile>
</tileset>
