from playwright.sync_api import expect

from satti_local.cli import main


def read_verdict(phone):
    """The verdict, the findings short of a pass, and what `satti verify` makes of the saved record."""
    verdict = phone.page.locator("[data-verdict]").get_attribute("data-verdict")
    phone.page.locator("[data-verdict]").click()
    expect(phone.page.locator("[data-finding]")).to_have_count(6)
    findings = phone.page.eval_on_selector_all(
        "[data-finding]", "(all) => all.map((each) => each.dataset.finding)"
    )
    with phone.page.expect_download() as download:
        phone.page.get_by_role("link", name="Save the record").click()
    status = main(["verify", str(download.value.path())])
    phone.close_sheet()
    return verdict, {each for each in findings if not each.endswith("_ok")}, status


def wait_for_contribution(phone):
    """Until the page has heard that the server holds its value for the next deal.

    That needs `server.seed(None)`.
    """
    phone.page.wait_for_function(
        """() => {
          let notes = history.state?.satti?.deals;
          try { notes ??= localStorage.getItem("satti.deals"); } catch {}
          return notes && Object.values(JSON.parse(notes).value).at(-1).accepted;
        }"""
    )
