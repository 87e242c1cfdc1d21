-- The names that Open77 has and Welkin lacks. Each stays nil, so that a script can test for it, and reading one is
-- reported. And the other way round: functions of Lua that Open77 takes away.

local onBothSides = [[
    AddStateBagChangeHandler DeleteResourceKvp DestroySound DoesEntityExist Entity ExecuteCommand GetHashKey
    GetRegisteredCommands GetResourceKvp GetSoundState GlobalState LoadResourceFile PauseSound Play2DSound Play3DSound
    PlaySound Player RemoveStateBagChangeHandler SeekSound SetResourceKvp SetSoundPosition
    SetSoundVolume StopSound joaat quat vec vector2 vector3 vector4
]]

local onClient = [[LocalPlayer RegisterKeyMapping WebUI require]]

local onServer = [[
    AdoptElevator AttachEffect BanPlayer CancelEvent CancelNpcTask ClearNpcTasks ClearProps CreateEffect CreateLootDrop
    CreateNpc CreateProp CreateVehicle DamageNpc DamagePlayer DropPlayer EnqueueNpcTask FadePlayerScreen
    ForcePlayerOutOfVehicle GetConvar GetConvarBool GetConvarInt GetEffect GetEffects GetElevator GetElevators
    GetEntityRoutingBucket GetLootDrop GetLootDrops GetNpc GetNpcAttitude GetNpcRelationship GetNpcTarget GetNpcTask
    GetNpcTasks GetNpcTemplates GetNpcs GetNumResources GetPlayerDistance GetPlayerEndpoint GetPlayerHealth
    GetPlayerHoloCallEyes GetPlayerIdentifier GetPlayerIdentifierByType GetPlayerIdentifiers GetPlayerIdentity
    GetPlayerLastMsg GetPlayerLifeState GetPlayerLocale GetPlayerModel GetPlayerName GetPlayerPing GetPlayerPosition
    GetPlayerRead GetPlayerRoutingBucket GetPlayerSpectateTarget GetPlayerSpectators GetPlayerStats GetPlayerTimeOnline
    GetPlayerVehicleSeat GetPlayerWeapons GetPlayers GetPlayersInBucket GetPlayersNearby GetPlayersPositions GetProp
    GetProps GetRecordData GetResourceByFindIndex GetResourceMetadata GetScreenEffectCatalog GetVehicle GetVehicles
    GoToElevator HealPlayer IsPlayerAceAllowed IsPlayerDead IsPlayerFrozen IsPlayerGhosted IsPlayerVisible
    IsPrincipalAceAllowed KillNpc KillPlayer MySQL PauseElevator PerformHttpRequest PlayEffect PlayEntityEffect
    PlayEntitySound PlayerScreenEffect RemoveEffect RemoveElevator RemoveLootDrop RemoveNpc RemoveProp RemoveVehicle
    RequestPlayerLifeResync ResetVehiclePaint RespawnPlayer RestorePlayerHealth RestorePlayerStamina ResumeElevator
    ReviveNpc RevivePlayer SaveResourceFile SetCombatDamageMultiplier SetCombatFriendlyFire SetCombatHeadshotMultiplier
    SetCombatKindMultiplier SetCombatTeam SetCombatWeaponMultiplier SetConvar SetElevatorFlags SetEntityInvincible
    SetEntityRoutingBucket SetHttpHandler SetNpcAttitude SetNpcBucket SetNpcGroup SetNpcRelationship SetNpcTransform
    SetPlayerArmor SetPlayerDownedDamageable SetPlayerFrozen SetPlayerGhosted SetPlayerGodMode SetPlayerHealth
    SetPlayerIntoVehicle SetPlayerMaxHealth SetPlayerMaxStamina SetPlayerModel SetPlayerRegen SetPlayerRoutingBucket
    SetPropBucket SetPropTransform SetRoutingBucketEntityLockdownMode SetRoutingBucketPopulationEnabled SetVehicleLocked
    SetVehiclePaint SetVehicleTransform SpectatePlayer StartResource StopResource TeleportElevator
    TriggerCancellableEvent TriggerLatentClientEvent TriggerVehicleHorn UpdateEffect UpdateLootDrop
    UpdateNpc UpdateProp UpdateVehicleState VehicleDrivingCommand WasEventCanceled
]]

local function reportReads(namespace, prefix, isLacking)
    setmetatable(namespace, {
        __index = function(_, name)
            if type(name) == "string" and isLacking(name) then native.warn("lacking", prefix .. name) end
        end,
    })
end

local lackingGlobals = setOf(onBothSides .. (native.isServer and onServer or onClient))
reportReads(_G, "", function(name) return lackingGlobals[name] end)

if native.isServer then
    reportReads(Open77.environment, "Open77.environment.", function(name) return name == "publishChange" end)
end

-- Open77 adds to these tables with each build, so any name that is missing from them counts.
for _, name in ipairs({ "events", "resource", "state" }) do
    if Open77[name] then reportReads(Open77[name], "Open77." .. name .. ".", function() return true end) end
end
-- A client without `environment` simulates a game that has none.
reportReads(Open77, "Open77.", function(name) return name ~= "environment" end)

for name, original in pairs({ load = load, collectgarbage = collectgarbage }) do
    _G[name] = function(...)
        native.warn("refused", name, "its sandbox has no such function")
        return original(...)
    end
end
