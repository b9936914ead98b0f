<?xml version="1.0" encoding="UTF-8"?>
<!-- Money that is safe from death. A room, a creature or a thing with the variable `bank` is one. -->
<world>
  <include src="common.xml"/>

  <entity id="mud-bank" global="true"><script src="bank.rhai"/></entity>

  <verb id="mud_balance" listed="true">
    <grammar xml:lang="en">balance</grammar>
    <grammar xml:lang="es">saldo</grammar>
  </verb>
  <verb id="mud_deposit" listed="true">
    <grammar xml:lang="en">deposit {money}; deposit all|everything</grammar>
    <grammar xml:lang="es">ingresar|depositar {money}; ingresar|depositar todo</grammar>
  </verb>
  <verb id="mud_withdraw" listed="true">
    <grammar xml:lang="en">withdraw {money}; withdraw all|everything [my] [coins|money]</grammar>
    <grammar xml:lang="es">retirar {money}; retirar todo|todas [el|las] [dinero|monedas]</grammar>
  </verb>
  <item id="mud-help-bank" like="mud-topic">
    <name xml:lang="en" words="banking balance deposit withdraw money">bank</name>
    <name xml:lang="es" words="saldo ingresar retirar dinero">banco</name>
    <description xml:lang="en">Your purse stays in your corpse if you die, and your account does not. At a bank: BALANCE, DEPOSIT SUM and WITHDRAW SUM. Anywhere: GIVE 10 COINS TO NAME.</description>
    <description xml:lang="es">Si mueres, tu bolsa se queda en tu cadáver, pero tu cuenta no. En un banco: SALDO, INGRESAR SUMA y RETIRAR SUMA. En cualquier sitio: DAR 10 MONEDAS A NOMBRE.</description>
  </item>

  <message key="mud.no-bank" xml:lang="en">There is no bank here.</message>
  <message key="mud.no-bank" xml:lang="es">Aquí no hay ningún banco.</message>
  <message key="mud.balance" xml:lang="en">You have {saved} in the bank, and {money} in your purse.</message>
  <message key="mud.balance" xml:lang="es">Tienes {saved} en el banco, y {money} en la bolsa.</message>
  <message key="mud.bank-short" xml:lang="en">You have only {money} there.</message>
  <message key="mud.bank-short" xml:lang="es">Ahí solo tienes {money}.</message>
</world>
