// The type check runs this file. Each line is a way to write to the night from outside the engine.
import { preferencesOf, type Engine } from '#main/engine/index'

declare const engine: Engine
const { night } = engine

// @ts-expect-error A cell cannot be patched.
night.room.patch({ locked: true })
// @ts-expect-error A collection cannot be emptied.
night.players.clear()
// @ts-expect-error A record cannot be edited.
night.players.all()[0]!.look.call = 'liar'
// @ts-expect-error Nor can a part of one that a reading function hands out.
preferencesOf(night).wifi!.password = ''
// @ts-expect-error Only `setOnline` says who is here.
night.online.add('phone')
// @ts-expect-error Only a step moves a format on.
night.format().advance?.()
