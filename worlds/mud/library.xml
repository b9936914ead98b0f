<?xml version="1.0" encoding="UTF-8"?>
<!-- Every part but `classes`, since a world may want its own. docs/mud-library.md is the reference. -->
<world>
  <include src="characters.xml"/>
  <include src="levels.xml"/>
  <include src="trainers.xml"/>
  <include src="groups.xml"/>
  <include src="resting.xml"/>
  <include src="consider.xml"/>
  <include src="quests.xml"/>
  <include src="loot.xml"/>
  <include src="bank.xml"/>
  <include src="shops.xml"/>
  <include src="mail.xml"/>
  <include src="boards.xml"/>
  <include src="socials.xml"/>
  <include src="help.xml"/>
</world>
