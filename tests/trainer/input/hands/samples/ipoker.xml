<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="1">
 <general>
  <gametype>Holdem NL</gametype>
  <tablename>Harbour, 700041</tablename>
  <nickname>Suni</nickname>
  <tournamentname>Harbour</tournamentname>
  <place>3</place>
  <buyin>€9 + €1</buyin>
  <win>€20</win>
 </general>
 <game gamecode="9000041">
  <general>
   <startdate>06-May-2024 20:00:00</startdate>
   <players>
    <player seat="3" name="Mira & Co" chips="42,000" dealer="1" win="19,625"/>
    <player seat="6" name="Teo" chips="18,500" dealer="0" win="0"/>
    <player seat="10" name="Suni" chips="9,500" dealer="0" win="0"/>
   </players>
  </general>
  <round no="0">
   <action no="1" player="Mira & Co" type="15" sum="125"/>
   <action no="2" player="Teo" type="15" sum="125"/>
   <action no="3" player="Suni" type="15" sum="125"/>
   <action no="4" player="Teo" type="1" sum="500"/>
   <action no="5" player="Suni" type="2" sum="1,000"/>
  </round>
  <round no="1">
   <cards type="Pocket" player="Mira & Co">SK C10</cards>
   <action no="6" player="Mira & Co" type="6" sum="1,000"/>
   <action no="9" player="Mira & Co" type="3" sum="7,375"/>
   <cards type="Pocket" player="Teo">X X</cards>
   <action no="7" player="Teo" type="0" sum="0"/>
   <cards type="Pocket" player="Suni">DA C9</cards>
   <action no="8" player="Suni" type="7" sum="8,375"/>
  </round>
  <round no="2"><cards type="Flop" player="">HK D4 S8</cards></round>
  <round no="3"><cards type="Turn" player="">H2</cards></round>
  <round no="4"><cards type="River" player="">H3</cards></round>
 </game>
</session>
