_HOLD = """for (const name of ["setTimeout", "setInterval"]) {
  const start = window[name];
  window[name] = (run, ms, ...rest) => (ms > 1000 && ms <= 5000 ? 0 : start(run, ms, ...rest));
}"""


def holding_notices(phone):
    """What shows for a few seconds stays, so that it can be measured however slow the machine is."""
    phone.context.add_init_script(_HOLD)
    return phone
