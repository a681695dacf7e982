# Statements
assumed_currency:
  en: No file states a currency, so the statements are taken to be in {currency}, that of the listing.
  zh: 文件均未注明币种，报表按上市地货币 {currency} 处理。
undated:
  en: Figures without a publication date ({files}) count as known from the statutory filing deadline.
  zh: 未注明披露日期的数据（{files}）视为在法定披露截止日公布。
and_more: {en: '{files} and {count} more', zh: '{files} 及另外 {count} 个文件'}
left_out:
  en: '{file} has figures {why}, which are left out ({count:,} in all).'
  zh: '{file} 中有 {count:,} 项数据{why}，未予采用。'
off_calendar: {en: "for periods that are not the company's", zh: 不属于公司的会计期间}
other_currency: {en: in another currency than the statements, zh: 与报表币种不同}
gross_of_interest: {en: for a bank's revenue before interest expense, zh: 是未扣除利息支出的银行收入}
undated_forecast: {en: forecast on no stated date, zh: 是未注明日期的预测}
split:
  en: Per-share figures from before the {split} split, first shown in {day:%B %Y}, are adjusted for it.
  zh: '{day.year}年{day.month}月的报表首次反映股份拆分或送转（1 股变为 {split.ratio:.4g} 股），此前的每股数据已相应调整。'
restated:
  en: Revenue was restated in {day:%B %Y}. No growth is given from one basis to another.
  zh: 营业收入于{day.year}年{day.month}月重述，不同口径之间不计算增速。
disagreement:
  en: For {period} {metric}, {used} from {used_file} is used and not {other} from {other_file}.
  zh: '{period}{metric}采用 {used_file} 的 {used}，而非 {other_file} 的 {other}。'
disagreements:
  en: Files disagree on some figures ({count:,} in all). {example} Filings come first, then dated files, then the most recent.
  zh: 各文件有 {count:,} 项数据不一致。{example}监管申报文件优先，其次是注明披露日期的文件，再次是较新的文件。

# Prices
no_prices: {en: 'There are no share prices, so there is no market value or multiple.', zh: 缺少股价数据，未给出市值和估值倍数。}
put_back:
  en: Prices in {file} were restated after the report's date, and are put back as traded.
  zh: '{file} 中的价格在报告日之后被追溯调整，已还原为实际成交价。'
average_price:
  en: '{file} has only adjusted closes for that date, so share prices are each day''s average traded price: turnover over volume.'
  zh: '{file} 在该日只有复权收盘价，股价改用当日成交均价（成交额÷成交量）。'
no_value: {en: 'Market cap, P/E and P/B are not given: {why}.', zh: '未给出市值、市盈率和市净率：{why}。'}
no_multiples: {en: 'P/E and P/B are not given: {why}.', zh: '未给出市盈率和市净率：{why}。'}
adjusted_only:
  en: '{file} has only adjusted prices for that date, and they are not what was paid'
  zh: '{file} 在该日只有复权价，并非实际成交价'
price_currency: {en: '{file} does not say what currency its prices are in', zh: '{file} 未注明股价的币种'}
receipt:
  en: the price of a foreign issuer may be for a depositary receipt, and how many shares one holds is not known
  zh: 外国发行人的股价可能是存托凭证的价格，而每份凭证对应的股数未知
no_shares: {en: no file gives the number of shares outstanding, zh: 缺少总股本数据}
no_results: {en: there is no income statement to check the share count against, zh: 缺少利润表，无法核对股本}
far_apart: {en: 'the share count is of {shares} and the price of {price}', zh: '股本日期为 {shares}，股价日期为 {price}，相隔过久'}
split_between: {en: a share split falls between the share count and the price, zh: 股本日期与股价日期之间发生了拆分或送转}
one_class:
  en: the share count does not match the shares behind EPS, as when it is one class of several
  zh: 总股本与计算每股收益所用的股数不符，可能只是多类股份中的一类
unseen_split:
  en: the prices seem to be restated for a split that the statements do not yet show
  zh: 股价似已按报表尚未反映的拆分调整
two_currencies: {en: 'the price is in {price} and the statements in {statements}', zh: '股价以 {price} 计，报表以 {statements} 计'}
old_results: {en: 'the results end on {end}, long before the price', zh: '业绩截至 {end}，远早于股价日期'}
loss: {en: 'P/E is not given: the last twelve months made a loss.', zh: 未给出市盈率：最近十二个月亏损。}
part_year: {en: 'P/E is not given: the last twelve months are not all in the data.', zh: 未给出市盈率：最近十二个月的数据不全。}
no_book: {en: 'P/B is not given: book value is negative.', zh: 未给出市净率：净资产为负。}

# Contracts: the subjects of the sentences that the suites' rules end, and what follows from a failure
flow: {en: '{metric} for {period}', zh: '{period}{metric}'}
balance: {en: '{metric} at {period}', zh: '{period} 的{metric}'}
the_file: {en: the file, zh: 该文件}
price_on: {en: 'the price on {day}', zh: '{day} 的价格'}
last_price: {en: 'the last price, of {day},', zh: '最新股价（{day}）'}
latest_results: {en: 'the latest results, for {period},', zh: '最新业绩（{period}）'}
the_statements: {en: the statements, zh: 报表}
failure: {en: '{what} {fault}', zh: '{what}{fault}'}
gap: {en: '{failure}.', zh: '{failure}。'}
file_gap: {en: 'Nothing is taken from {file}: {failure}.', zh: '未采用 {file}：{failure}。'}
figures_gap: {en: '{failure} ({file}); the figures concerned are left out{more}.', zh: '{failure}（{file}），相关数据未予采用{more}。'}
prices_gap: {en: '{failure} ({file}); earlier prices are left out{more}.', zh: '{failure}（{file}），此前的价格未予采用{more}。'}
elsewhere: {en: ', as for {count:,} more like it', zh: '，另有 {count:,} 处同类问题'}
