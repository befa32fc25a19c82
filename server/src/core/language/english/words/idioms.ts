/**
 * Phrases in which a word does not have its plain meaning. The word is the one in brackets. A phrase that opens with
 * `>` starts with a verb, in any of its forms.
 */
export const IDIOMS = `
  into [account], >take into [account], on [account] of, >[account] for, in [addition], >fit the [bill], >foot the [bill], in [case],
  in this [case], in that [case], in any [case], in which [case], is the [case], is not the [case], in [charge],
  free of [charge], in [contrast], by [contrast], of [course], in due [course], by [default], in [effect],
  >take [effect], into [effect], in the [event] of, in the [event] that, in any [event], for [example], in [fact],
  for [instance], >[lead] to, in [light] of, in the [light] of, in [line] with, by [means], this [means], that [means],
  a [number] of, in [order], out of [order], [order] of magnitude, in [part], as [part] of, in [place], >take [place],
  in the first [place], at this [point], at that [point], at some [point], [point] of view, in [practice], on [purpose],
  with [respect] to, in [response] to, as a [result], >[result] in, in [return], at [scale], [subject] to,
  in [terms] of, in [turn], point of [view], in [view] of`;

/**
 * The same for the language of computing and business, which WordNet mostly lacks. They keep a team's rule from firing
 * where it cannot be meant, but a glossary may well define their words.
 */
export const FIXED_PHRASES = `
  [bill] of materials, race [condition], edge [case], corner [case], use [case], test [case], lower [case], upper [case],
  camel [case], snake [case], [case] sensitive, [case] insensitive, cache [hit], [hit] rate, [hit] ratio, [hit] count,
  [hit] test, performance [hit], [hit] or miss, [hit] and miss, >[hit] the ground, >[hit] a snag, >[hit] a wall,
  >[hit] the mark, >[hit] the road, [kill] switch, [kill] chain, [kill] ring, >[kill] time, >[kill] two birds,
  scrum [master], [master] degree, [master] thesis, [dummy] variable, crash test [dummy], for [dummies], cloud [native],
  [native] speaker, [native] language, [man] page, [man] in the middle, [user] agent, [user] space, [user] story,
  [client] side, [bug] bounty, [root] cause, square [root], primary [key], foreign [key], hot [key], [load] balancer, [load] balancing, [load] test, page [load], [rate] limit, [feature] flag,
   [key] takeaway,
  [garbage] collection, [garbage] collector, dead [letter], memory [leak], [stack] trace, full [stack], [smoke] test,
  [unit] test, [black] box, [white] box, [white] paper, [white] space, [white] label, [press] release, [blind] spot,
  >get the [hang] of, [hang] of it, >[hang] on, >[hang] out, >[abort] mission, >keep in [touch], >stay in [touch],
  >lose [touch], out of [touch], [touch] pad, [touch] target, >[touch] upon, bottom [line], command [line], down the [line],
  [line] of business, [table] of contents, round [table], out of the [box], [check] mark, health [check], spell [check],
  reality [check], blank [check], >keep in [check], rule of [thumb], [rule] of thumb, >[rule] out, as a [rule],
  in the long [run], in the short [run], dry [run], home [page], on the same [page], proof of [concept], [state] of the art,
  terms and [conditions], air [conditioning], [single] sign on, [single] source of truth, [simple] majority,
  >take it [easy], [easy] on the eyes, >[leave] to chance, maternity [leave], sick [leave], [big] picture, [big] data,
  meal [ticket], golden [ticket], big [ticket], plane [ticket], parking [ticket], speeding [ticket], lottery [ticket],
  to one's own [devices], >leave to one's own [devices], >take [issue], at [issue], [machine] learning, state [machine],
  virtual [machine], [host] of, whole [host], in the [end], at the [end] of the day, on the [fly], in the [loop],
  >[pay] attention, >[make] sense, [good] faith, for [good], for a [while], once in a [while], at [once], [once] again,
  [once] more, [above] all, [since] then, ever [since], as [well], [very] own, the [very], as [per], [per] se, [per] cent,
  double [quote], single [quote], block [quote], smart [quote], curly [quote], straight [quote], [quote] mark,
  [prior] art, [prior] probability, false [alarm], fire [alarm], [alarm] bell, regular [expression], escape [character],
  control [character], [character] set, magic [number], serial [number], version [control], source [control],
  access [control], [control] plane, data [plane], [control] flow, [entry] point, floating [point], single [point] of failure,
  [pain] point, [service] mesh, terms of [service], denial of [service], out of [service], quality of [service],
  [chain] of custody, supply [chain], [supply] chain, [cost] of living, [rate] of change, [rate] of return, exchange [rate],
  interest [rate], conflict of [interest], [point] of sale, [point] of contact, [power] of attorney, [letter] of credit,
  [statement] of work, [scope] of work, out of [scope], [level] of detail, [line] of sight, [code] of conduct, zip [code],
  postal [code], area [code], [order] of operations, sort [order], byte [order], higher [order], alphabetical [order],
  [lower] bound, [upper] bound, [lower] left, [lower] right, [upper] left, [upper] right, [right] away, all [right],
  [dead] end, [dead] code, [dead] weight, [hard] drive, [hard] disk, [soft] delete, [cold] start, [hot] path, [happy] path,
  best [practice], best [effort], [fair] use, [free] text, [plain] text, [open] source, [third] party, [real] time,
  [time] zone, [tip] of the iceberg, tool [tip], [head] start, rule of [law], [trial] and error, [error] prone,
  >[keep] track, on [track], >[drop] the ball, >[pick] up, cherry [pick], >[run] out, >[turn] out, >[carry] on,
  on [behalf] of, in [favor] of, in [favour] of, on [demand], on [call], on [board], on [hold], at [rest], in [transit],
  at [risk], at [hand], by [hand], on the other [hand], by [design], by [chance], by the [way], under [way], in [stock],
  out of [stock], >take [stock], for the [record], track [record], off the [shelf], on the [job], >[mean] well,
  segmentation [fault], page [fault], [fault] tolerance, [fault] tolerant, [refresh] token, [refresh] rate, access [token],
  service [principal], service [account], [dead] lock, null [pointer], return [value], environment [variable],
  [type] safety, [type] system, [class] path, [file] system, operating [system], content [type], media [type],
  [load] average, [stack] overflow, buffer [overflow], pull [request], [side] effect, side [effect], base [case],
  worst [case], best [case], [sign] language, dollar [sign], equals [sign], question [mark], quotation [mark],
  line [break], [line] break, carriage [return], line [feed], time [stamp], light [mode], dark [mode], [drag] and drop`;
