revenue:
  en: [revenue, revenues, total revenue, net revenue, net sales, total net sales, sales, top line]
  zh: [营业收入, 营收, 收入, 主营业务收入]
  formulas: [net_interest_income + noninterest_income]
  xbrl: [Revenues, RevenuesNetOfInterestExpense, RegulatedAndUnregulatedOperatingRevenue,
    RevenueFromContractWithCustomerExcludingAssessedTax, RevenueFromContractWithCustomerIncludingAssessedTax,
    SalesRevenueNet, SalesRevenueGoodsNet, SalesRevenueServicesNet, RealEstateRevenueNet, Revenue,
    RevenueFromContractsWithCustomers]
  labels: [total revenue, total revenues, total net revenue, total net revenues, total net sales, "revenues, net",
    net revenues, 营业收入, 营业收入合计, operate income, operating revenue, operating revenues, sales revenue,
    销售收入, turnover]
total_operating_revenue:
  en: [total operating revenue]
  zh: [营业总收入, 总营收, 总收入]
  labels: [total operate income]
cost_of_revenue:
  en: [cost of sales, cost of revenue, cost of goods sold, COGS]
  zh: [营业成本]
  sectors: [general]
  formulas: [revenue - gross_profit]
  xbrl: [CostOfRevenue, CostOfGoodsAndServicesSold, CostOfGoodsSold, CostOfServices,
    CostOfGoodsAndServiceExcludingDepreciationDepletionAndAmortization, CostOfSales]
  cost: true
  labels: [total cost of sales, total cost of revenue, total cost of revenues, cost of revenues, operate cost,
    主营业务成本]
gross_profit:
  en: [gross profit]
  zh: [毛利, 毛利润]
  sectors: [general]
  formulas: [revenue - cost_of_revenue]
  xbrl: [GrossProfit]
  labels: [total gross profit, gross income]
rd_expense:
  en: [R&D expense, research and development, R&D]
  zh: [研发费用]
  xbrl: [ResearchAndDevelopmentExpense, ResearchAndDevelopmentExpenseExcludingAcquiredInProcessCost,
    ResearchAndDevelopmentExpenseSoftwareExcludingAcquiredInProcessCost]
  cost: true
  labels: [research expense, research and development expense, research and development expenses,
    research and development costs, R&D expenses]
sga_expense:
  en: [SG&A expense, selling general and administrative, SG&A]
  zh: [销售及管理费用]
  formulas: [selling_expense + admin_expense]
  xbrl: [SellingGeneralAndAdministrativeExpense]
  cost: true
  labels: [selling general and administration, selling general and admin, SG&A expenses,
    selling general and administrative expenses, selling general and administrative expense,
    sales general and administrative]
selling_expense:
  en: [selling expense, sales and marketing]
  zh: [销售费用, 营业费用]
  xbrl: [SellingAndMarketingExpense, SellingExpense, SalesAndMarketingExpense]
  cost: true
  labels: [sale expense, selling expenses, selling and marketing, selling and marketing expense, marketing and sales]
admin_expense:
  en: [administrative expense, general and administrative, G&A]
  zh: [管理费用]
  xbrl: [GeneralAndAdministrativeExpense, AdministrativeExpense]
  cost: true
  labels: [manage expense, administrative expenses, general and administrative expense,
    general and administrative expenses]
finance_expense:
  en: [finance expense]
  zh: [财务费用]
operating_expenses:
  en: [operating expenses, opex, operating costs]
  zh: [经营费用]
  sectors: [general]
  formulas: [gross_profit - operating_income]
  cost: true
  labels: [total operating expenses, operating expense]
operating_income:
  en: [operating income, operating profit, income from operations]
  zh: [营业利润]
  xbrl: [OperatingIncomeLoss, ProfitLossFromOperatingActivities]
  labels: [total operating income as reported, operate profit, total operating income, operating loss,
    loss from operations]
ebitda:
  en: [EBITDA]
  zh: [EBITDA]
  sectors: [general, reit]
  formulas: [operating_income + depreciation]
non_operating_income:
  en: [non-operating income, other income]
  zh: [营业外收支]
  sectors: [general, reit]
  formulas: [pretax_income - operating_income]
  labels: [total non-operating income/expense, "total other income, net", "other income/expense, net"]
interest_expense:
  en: [interest expense]
  zh: [利息费用]
  xbrl: [InterestExpense, InterestExpenseNonoperating, InterestExpenseOperating, InterestExpenseDebt, FinanceCosts]
  cost: true
  labels: [fe interest expense, 利息费用, interest expense non operating]
pretax_income:
  en: [pre-tax income, pre-tax profit, income before taxes]
  zh: [利润总额, 税前利润]
  xbrl: [IncomeLossFromContinuingOperationsBeforeIncomeTaxesExtraordinaryItemsNoncontrollingInterest,
    IncomeLossFromContinuingOperationsBeforeIncomeTaxesMinorityInterestAndIncomeLossFromEquityMethodInvestments,
    ProfitLossBeforeTax]
  labels: [total profit, earnings before tax, EBT]
income_tax:
  en: [income tax, provision for income taxes, tax expense]
  zh: [所得税费用, 所得税]
  xbrl: [IncomeTaxExpenseBenefit, IncomeTaxExpenseContinuingOperations]
  labels: [tax provision, income taxes, income tax expense, income tax provision, provision for taxes, taxation]
net_income:
  en: [net income, net profit, net earnings, earnings, profit, bottom line]
  zh: [归母净利润, 归母净利, 归属于上市公司股东的净利润, 归属于母公司所有者的净利润]
  formulas: [net_income_total - minority_income]
  xbrl: [NetIncomeLoss, ProfitLossAttributableToOwnersOfParent]
  labels: [parent netprofit, net income of the parent, profit of the parent, net income to parent,
    归属于母公司股东的净利润, 归属于母公司的净利润, 母公司净利润, 归属母公司净利润, 归属母公司股东的净利润,
    归属于本行股东的净利润, 净利润(归母)]
net_income_total:
  en: [net income including minorities]
  zh: [净利润]
  formulas: [net_income + minority_income]
  xbrl: [ProfitLoss]
  labels: [net income including noncontrolling interests, net income including noncontrolling interest,
    consolidated net income, income after taxes]
minority_income:
  en: [profit attributable to minorities]
  zh: [少数股东损益]
  xbrl: [NetIncomeLossAttributableToNoncontrollingInterest, ProfitLossAttributableToNoncontrollingInterests]
  labels: [net income attributable to minorities, 少数股东本期损益]
net_income_common:
  en: [net income to common shareholders]
  zh: [归属于普通股股东的净利润]
  xbrl: [NetIncomeLossAvailableToCommonStockholdersBasic, ProfitLossAttributableToOrdinaryEquityHoldersOfParentEntity]
  labels: [net income common stockholders, net income common, net income to common]
net_income_recurring:
  en: [recurring net income]
  zh: [扣非归母净利润, 扣非净利润]
  labels: [deduct parent netprofit, 扣除非经常性损益后的净利润, 扣除母公司净利润,
    归属于上市公司股东的扣除非经常性损益的净利润, 扣非后归母净利润]
discontinued_income:
  en: [income from discontinued operations]
  zh: [终止经营净利润]
  xbrl: [IncomeLossFromDiscontinuedOperationsNetOfTax,
    IncomeLossFromDiscontinuedOperationsNetOfTaxAttributableToReportingEntity, ProfitLossFromDiscontinuedOperations]
  labels: [discontinued netprofit, net income discontinuous operations]
continuing_income:
  en: [income from continuing operations]
  zh: [持续经营净利润]
  xbrl: [IncomeLossFromContinuingOperationsIncludingPortionAttributableToNoncontrollingInterest,
    ProfitLossFromContinuingOperations]
  labels: [continued netprofit, net income continuous operations, income from continuous operations]
eps_diluted:
  en: [diluted EPS, EPS, diluted earnings per share, earnings per share, earnings per diluted share]
  zh: [稀释每股收益]
  unit: per_share
  kind: rate
  xbrl: [EarningsPerShareDiluted, EarningsPerShareBasicAndDiluted, DilutedEarningsLossPerShare,
    BasicAndDilutedEarningsLossPerShare]
  labels: [EPS diluted, earnings per share diluted, diluted net income per share, net income per share diluted,
    net income per diluted share, diluted earnings per common share, diluted net income per common share,
    EPS - earnings per share]
eps_basic:
  en: [basic EPS, basic earnings per share]
  zh: [基本每股收益, 每股收益]
  unit: per_share
  kind: rate
  xbrl: [EarningsPerShareBasic, EarningsPerShareBasicAndDiluted, BasicEarningsLossPerShare,
    BasicAndDilutedEarningsLossPerShare]
  labels: [EPS basic, earnings per share basic, basic net income per share, net income per share basic,
    basic earnings per common share, basic net income per common share]
eps_continuing:
  en: [diluted EPS from continuing operations]
  zh: [持续经营稀释每股收益]
  unit: per_share
  kind: rate
  xbrl: [IncomeLossFromContinuingOperationsPerDilutedShare, DilutedEarningsLossPerShareFromContinuingOperations]
shares_diluted:
  en: [diluted share count, diluted shares, share count]
  zh: [稀释加权股本]
  unit: shares
  kind: rate
  xbrl: [WeightedAverageNumberOfDilutedSharesOutstanding, WeightedAverageNumberOfShareOutstandingBasicAndDiluted,
    AdjustedWeightedAverageShares]
  labels: [diluted average shares, shares outstanding diluted, diluted shares outstanding,
    weighted average diluted shares, diluted weighted average shares, weighted average shares diluted]
shares_basic:
  en: [basic share count, basic shares]
  zh: [基本加权股本]
  unit: shares
  kind: rate
  xbrl: [WeightedAverageNumberOfSharesOutstandingBasic, WeightedAverageNumberOfShareOutstandingBasicAndDiluted,
    WeightedAverageShares]
  labels: [basic average shares, shares outstanding basic, basic shares outstanding, weighted average basic shares,
    basic weighted average shares, weighted average shares basic]
dividend_per_share:
  en: [dividend per share]
  zh: [每股股利]
  unit: per_share
  kind: flow
  xbrl: [CommonStockDividendsPerShareDeclared, CommonStockDividendsPerShareCashPaid,
    DividendsRecognisedAsDistributionsToOwnersPerShare]
  labels: [dividends per share, dividends declared per share, cash dividends declared per common share,
    dividends declared per common share, DPS]
operating_cash_flow:
  en: [operating cash flow, cash flow from operations, cash from operations]
  zh: [经营活动现金流量净额, 经营性现金流, 经营活动产生的现金流量净额]
  xbrl: [NetCashProvidedByUsedInOperatingActivities, NetCashProvidedByUsedInOperatingActivitiesContinuingOperations,
    CashFlowsFromUsedInOperatingActivities]
  cash_flow: true
  labels: [netcash operate, cash flow from operating activities, net cash from operations, OCF, 经营活动现金流净额,
    经营现金流]
capex:
  en: [capital expenditure, capital expenditures, capex]
  zh: [资本开支]
  sectors: [general, reit]
  xbrl: [PaymentsToAcquirePropertyPlantAndEquipment, PaymentsToAcquireProductiveAssets, PaymentsForCapitalImprovements,
    PaymentsToAcquireOilAndGasPropertyAndEquipment, PurchaseOfPropertyPlantAndEquipmentClassifiedAsInvestingActivities]
  cash_flow: true
  cost: true
  labels: [construct long asset, purchase of PPE, purchases of property and equipment,
    "purchases of property, plant and equipment", "purchase of property, plant and equipment",
    "payments for acquisition of property, plant and equipment", additions to property and equipment,
    payments for property and equipment, 购建固定资产、无形资产和其他长期资产支付的现金, 购建长期资产支付的现金,
    资本支出]
free_cash_flow:
  en: [free cash flow, FCF]
  zh: [自由现金流]
  sectors: [general]
  formulas: [operating_cash_flow - capex]
  cash_flow: true
investing_cash_flow:
  en: [investing cash flow]
  zh: [投资活动现金流量净额]
  xbrl: [NetCashProvidedByUsedInInvestingActivities, NetCashProvidedByUsedInInvestingActivitiesContinuingOperations,
    CashFlowsFromUsedInInvestingActivities]
  cash_flow: true
  labels: [netcash invest, cash flow from investing activities, 投资活动产生的现金流量净额]
financing_cash_flow:
  en: [financing cash flow]
  zh: [筹资活动现金流量净额]
  xbrl: [NetCashProvidedByUsedInFinancingActivities, NetCashProvidedByUsedInFinancingActivitiesContinuingOperations,
    CashFlowsFromUsedInFinancingActivities]
  cash_flow: true
  labels: [netcash finance, cash flow from financial activities, 筹资活动产生的现金流量净额]
depreciation:
  en: [depreciation and amortisation, depreciation and amortization, D&A]
  zh: [折旧与摊销]
  xbrl: [DepreciationDepletionAndAmortization, DepreciationAmortizationAndAccretionNet, DepreciationAndAmortization,
    DepreciationAndAmortisationExpense, AdjustmentsForDepreciationAndAmortisationExpense,
    DepreciationAmortizationAndOther]
  cash_flow: true
  cost: true
  labels: [depreciation amortization depletion, reconciled depreciation,
    total depreciation and amortization - cash flow]
  formulas: [fixed_asset_depreciation + intangible_amortisation + prepaid_amortisation,
    fixed_asset_depreciation + intangible_amortisation]
fixed_asset_depreciation:
  en: [depreciation of fixed assets]
  zh: [固定资产折旧]
  cash_flow: true
  labels: [fa ir depr, 固定资产折旧、油气资产折耗、生产性生物资产折旧, 固定资产折旧、油气资产折耗、生产性物资折旧]
intangible_amortisation:
  en: [amortisation of intangibles]
  zh: [无形资产摊销]
  cash_flow: true
  labels: [ia amortize]
prepaid_amortisation:
  en: [amortisation of long-term prepayments]
  zh: [长期待摊费用摊销]
  cash_flow: true
  labels: [lpe amortize]
stock_compensation:
  en: [share-based compensation, stock-based compensation]
  zh: [股份支付]
  xbrl: [ShareBasedCompensation, AllocatedShareBasedCompensationExpense, AdjustmentsForSharebasedPayments]
  cash_flow: true
  labels: [share-based compensation expense, stock-based compensation expense]
buybacks:
  en: [buybacks, share repurchases, repurchases]
  zh: [股份回购]
  xbrl: [PaymentsForRepurchaseOfCommonStock, PaymentsToAcquireOrRedeemEntitysShares]
  cash_flow: true
  cost: true
  labels: [repurchase of capital stock, repurchases of common stock, repurchase of common stock,
    common stock repurchased, payments related to repurchases of common stock]
dividends_paid:
  en: [dividends, dividends paid]
  zh: [现金分红]
  xbrl: [PaymentsOfDividendsCommonStock, PaymentsOfDividends, PaymentsOfOrdinaryDividends,
    DividendsPaidClassifiedAsFinancingActivities]
  cash_flow: true
  cost: true
  labels: [cash dividends paid, payments for dividends and dividend equivalents, common stock cash dividends paid,
    common dividends paid]
shareholder_returns:
  en: [shareholder returns, cash returned to shareholders]
  zh: [股东回报]
  formulas: [buybacks + dividends_paid]
  cash_flow: true
cash:
  en: [cash and equivalents, cash and cash equivalents, cash]
  zh: [货币资金]
  kind: balance
  xbrl: [CashAndCashEquivalentsAtCarryingValue, CashAndCashEquivalents]
  labels: [monetaryfunds]
short_term_investments:
  en: [short-term investments]
  zh: [交易性金融资产]
  kind: balance
  xbrl: [ShortTermInvestments, MarketableSecuritiesCurrent, AvailableForSaleSecuritiesDebtSecuritiesCurrent,
    AvailableForSaleSecuritiesCurrent]
  labels: [other short term investments, marketable securities, trade finasset notfvtpl, trade finasset]
long_term_investments:
  en: [long-term investments]
  zh: [长期投资]
  kind: balance
  xbrl: [MarketableSecuritiesNoncurrent, LongTermInvestments, AvailableForSaleSecuritiesDebtSecuritiesNoncurrent]
liquid_assets:
  en: [cash and short-term investments]
  zh: [现金及短期投资]
  kind: balance
  sectors: [general, reit]
  parts: [cash, short_term_investments]
  needs: cash
  labels: [cash cash equivalents and short term investments,
    "total cash, cash equivalents, and short-term investments", cash on hand]
cash_and_investments:
  en: [cash and long- and short-term investments]
  zh: [现金及投资]
  unit: money
  kind: balance
  formulas: [liquid_assets + long_term_investments]
receivables:
  en: [receivables, accounts receivable]
  zh: [应收账款]
  kind: balance
  sectors: [general, reit]
  xbrl: [AccountsReceivableNetCurrent, ReceivablesNetCurrent, AccountsNotesAndLoansReceivableNetCurrent,
    CurrentTradeReceivables, TradeAndOtherCurrentReceivables]
  labels: ["accounts receivable, net", accounts receivable, accounts rece, "receivables, net", trade receivables,
    "trade receivables, net"]
inventory:
  en: [inventory, inventories]
  zh: [存货]
  kind: balance
  sectors: [general]
  xbrl: [InventoryNet, InventoryNetOfAllowancesCustomerAdvancesAndProgressBillings, RetailRelatedInventoryMerchandise,
    Inventories]
  labels: [merchandise inventories]
current_assets:
  en: [current assets]
  zh: [流动资产]
  kind: balance
  sectors: [general]
  xbrl: [AssetsCurrent, CurrentAssets]
  labels: [total current assets, 流动资产合计]
ppe:
  en: ["property, plant and equipment", PP&E]
  zh: [固定资产]
  kind: balance
  xbrl: [PropertyPlantAndEquipmentNet,
    PropertyPlantAndEquipmentAndFinanceLeaseRightOfUseAssetAfterAccumulatedDepreciationAndAmortization,
    PropertyPlantAndEquipment]
  labels: [net PPE, "property, plant and equipment, net", "property and equipment, net", fixed asset, 固定资产净额,
    固定资产, 固定资产合计]
goodwill:
  en: [goodwill]
  zh: [商誉]
  kind: balance
  xbrl: [Goodwill]
total_assets:
  en: [total assets]
  zh: [总资产, 资产总计]
  kind: balance
  xbrl: [Assets]
  labels: [资产合计]
payables:
  en: [payables, accounts payable]
  zh: [应付账款]
  kind: balance
  sectors: [general, reit]
  xbrl: [AccountsPayableCurrent, AccountsPayableTradeCurrent, TradeAndOtherCurrentPayablesToTradeSuppliers,
    TradeAndOtherCurrentPayables]
  labels: [accounts payable, trade payables]
contract_liabilities:
  en: [contract liabilities, deferred revenue, unearned revenue]
  zh: [合同负债]
  kind: balance
  sectors: [general, reit]
  xbrl: [ContractWithCustomerLiabilityCurrent, DeferredRevenueCurrent, CurrentContractLiabilities]
  labels: [contract liab, current deferred revenue]
current_liabilities:
  en: [current liabilities]
  zh: [流动负债]
  kind: balance
  sectors: [general]
  xbrl: [LiabilitiesCurrent, CurrentLiabilities]
  labels: [total current liabilities, total current liab, 流动负债合计]
short_term_borrowings:
  en: [short-term borrowings]
  zh: [短期借款]
  kind: balance
  xbrl: [ShortTermBorrowings, CommercialPaper, NotesAndLoansPayable, ShorttermBorrowings]
  labels: [short loan, short-term debt, commercial paper]
current_long_term_debt:
  en: [current portion of long-term debt]
  zh: [一年内到期的非流动负债]
  kind: balance
  xbrl: [LongTermDebtCurrent, LongTermDebtAndCapitalLeaseObligationsCurrent, ConvertibleDebtCurrent,
    CurrentPortionOfLongtermBorrowings]
  labels: [noncurrent liab 1year]
current_debt:
  en: [current debt]
  zh: [短期有息负债]
  kind: balance
  sectors: [general, reit]
  parts: [short_term_borrowings, current_long_term_debt]
  xbrl: [DebtCurrent, CurrentBorrowingsAndCurrentPortionOfNoncurrentBorrowings]
long_term_debt:
  en: [long-term debt]
  zh: [长期借款]
  kind: balance
  xbrl: [LongTermDebtNoncurrent, LongTermDebtAndCapitalLeaseObligations, ConvertibleDebtNoncurrent,
    ConvertibleLongTermNotesPayable, LongTermNotesPayable, LongtermBorrowings]
  labels: [long loan]
bonds_payable:
  en: [bonds payable]
  zh: [应付债券]
  kind: balance
  xbrl: [NoncurrentPortionOfNoncurrentBondsIssued]
  labels: [bond payable]
debt:
  en: [debt, total debt, borrowings]
  zh: [有息负债]
  kind: balance
  sectors: [general, reit]
  parts: [current_debt, long_term_debt, bonds_payable]
  xbrl: [DebtLongtermAndShorttermCombinedAmount, DebtAndCapitalLeaseObligations, Borrowings]
net_debt:
  en: [net debt]
  zh: [净负债]
  kind: balance
  sectors: [general, reit]
  formulas: [debt - liquid_assets]
total_liabilities:
  en: [total liabilities]
  zh: [总负债, 负债合计]
  kind: balance
  formulas: [liabilities_and_equity - temporary_equity - total_equity, liabilities_and_equity - total_equity]
  xbrl: [Liabilities]
  labels: [total liabilities net minority interest, 负债总计]
equity:
  en: [shareholders' equity, stockholders' equity, book value]
  zh: [归母净资产, 归属于上市公司股东的净资产]
  kind: balance
  formulas: [total_equity - minority_interest]
  xbrl: [StockholdersEquity, EquityAttributableToOwnersOfParent]
  labels: [total parent equity, total shareholders' equity, total stockholders' equity, total equity of the parent,
    equity of the parent, share holder equity, 归属于母公司股东权益合计, 归属于母公司所有者权益合计,
    归属于母公司股东的权益, 归属于母公司所有者权益, 母公司权益总额, 归属母公司股东权益, 归母股东权益]
book_value_per_share:
  en: [book value per share, BVPS]
  zh: [每股净资产]
  unit: per_share
  kind: balance
share_capital:
  en: [share capital]
  zh: [实收资本]
  kind: balance
  labels: [股本]
preferred_equity:
  en: [preferred equity, preferred stock]
  zh: [其他权益工具]
  kind: balance
  xbrl: [PreferredStockIncludingAdditionalPaidInCapitalNetOfDiscount, PreferredStockIncludingAdditionalPaidInCapital,
    PreferredStockValue]
  labels: [other equity tool]
minority_interest:
  en: [minority interests, non-controlling interests]
  zh: [少数股东权益]
  kind: balance
  xbrl: [MinorityInterest, NoncontrollingInterests]
  labels: [minority equity, noncontrolling interest, minority interest]
temporary_equity:
  en: [temporary equity, redeemable equity]
  zh: [夹层权益]
  kind: balance
  xbrl: [TemporaryEquityCarryingAmountIncludingPortionAttributableToNoncontrollingInterests,
    TemporaryEquityCarryingAmountAttributableToParent, RedeemableNoncontrollingInterestEquityCarryingAmount]
total_equity:
  en: [total equity]
  zh: [所有者权益合计]
  kind: balance
  formulas: [equity + minority_interest, equity]
  xbrl: [StockholdersEquityIncludingPortionAttributableToNoncontrollingInterest, Equity]
  labels: [total equity gross minority interest, 股东权益合计, 权益总计, 所有者权益总计]
liabilities_and_equity:
  en: [total liabilities and equity]
  zh: [负债和所有者权益总计]
  kind: balance
  xbrl: [LiabilitiesAndStockholdersEquity, EquityAndLiabilities]
  labels: [total liab equity, total liabilities and shareholders' equity, total liabilities and stockholders' equity,
    total equity and liabilities, 负债和所有者权益合计, 负债及股东权益总计, 负债及所有者权益总计, 负债和股东权益总计]
net_interest_income:
  en: [net interest income, NII]
  zh: [利息净收入]
  sectors: [bank]
  xbrl: [InterestIncomeExpenseNet, InterestRevenueExpense]
  labels: [interest ni, 净利息收入]
noninterest_income:
  en: [non-interest income, noninterest income, noninterest revenue]
  zh: [非利息收入]
  sectors: [bank]
  formulas: [revenue - net_interest_income]
  xbrl: [NoninterestIncome]
  labels: [total noninterest income]
noninterest_expense:
  en: [non-interest expense, noninterest expense]
  zh: [业务及管理费]
  sectors: [bank]
  xbrl: [NoninterestExpense]
  cost: true
  labels: [total noninterest expense, business manage expense, 业务及管理费用, 业务管理费]
credit_provision:
  en: [provision for credit losses, credit costs]
  zh: [信用减值损失]
  sectors: [bank]
  xbrl: [ProvisionForLoanLeaseAndOtherLosses, ProvisionForLoanAndLeaseLosses,
    FinancingReceivableExcludingAccruedInterestCreditLossExpenseReversal, ProvisionForLoanLossesExpensed]
  labels: [credit impairment loss]
loans:
  en: [loans]
  zh: [贷款总额]
  kind: balance
  sectors: [bank]
  xbrl: [FinancingReceivableExcludingAccruedInterestBeforeAllowanceForCreditLoss,
    LoansAndLeasesReceivableNetOfDeferredIncome, NotesReceivableGross, LoansAndAdvancesToCustomers]
  labels: [loan advance, 发放贷款及垫款净额, 发放贷款及垫款, 发放贷款和垫款, net loans, "loans, net"]
deposits:
  en: [deposits]
  zh: [吸收存款]
  kind: balance
  sectors: [bank]
  xbrl: [Deposits, DepositsFromCustomers]
  labels: [accept deposit, 客户存款(吸收存款), total deposits]
premiums_earned:
  en: [premiums earned, net premiums earned]
  zh: [已赚保费]
  sectors: [insurer]
  xbrl: [PremiumsEarnedNet, PremiumsEarnedNetPropertyAndCasualty, InsuranceRevenue]
  labels: [earned premium]
insurance_claims:
  en: [claims and benefits, policyholder benefits]
  zh: [赔付支出]
  sectors: [insurer]
  xbrl: [PolicyholderBenefitsAndClaimsIncurredNet, IncurredClaimsPropertyCasualtyAndLiability]
investment_income:
  en: [net investment income]
  zh: [净投资收益]
  sectors: [insurer]
  xbrl: [NetInvestmentIncome]
loss_ratio:
  en: [loss ratio]
  zh: [赔付率]
  unit: ratio
  kind: rate
  sectors: [insurer]
  formulas: [insurance_claims / premiums_earned]
rental_income:
  en: [rental income]
  zh: [租金收入]
  sectors: [reit]
  xbrl: [OperatingLeaseLeaseIncome, OperatingLeasesIncomeStatementLeaseRevenue, RentalIncomeFromInvestmentProperty]
real_estate:
  en: ["real estate, net", investment property]
  zh: [投资性房地产]
  kind: balance
  sectors: [reit]
  xbrl: [RealEstateInvestmentPropertyNet, InvestmentProperty]
  labels: [invest realestate]
ffo:
  en: [funds from operations, FFO]
  zh: [营运现金流(FFO)]
  sectors: [reit]
gross_margin:
  en: [gross margin]
  zh: [毛利率, 销售毛利率]
  unit: ratio
  kind: rate
  sectors: [general]
  formulas: [gross_profit / revenue]
operating_margin:
  en: [operating margin]
  zh: [营业利润率]
  unit: ratio
  kind: rate
  formulas: [operating_income / revenue]
net_margin:
  en: [net margin]
  zh: [归母净利率, 净利率]
  unit: ratio
  kind: rate
  formulas: [net_income / revenue]
opex_ratio:
  en: [operating expense ratio]
  zh: [经营费用率]
  unit: ratio
  kind: rate
  sectors: [general]
  formulas: [operating_expenses / revenue]
rd_ratio:
  en: [R&D ratio]
  zh: [研发费用率]
  unit: ratio
  kind: rate
  formulas: [rd_expense / revenue]
sga_ratio:
  en: [SG&A ratio]
  zh: [销售及管理费用率]
  unit: ratio
  kind: rate
  formulas: [sga_expense / revenue]
selling_ratio:
  en: [selling expense ratio]
  zh: [销售费用率, 销售费率, 营业费用率]
  unit: ratio
  kind: rate
  formulas: [selling_expense / revenue]
admin_ratio:
  en: [administrative expense ratio]
  zh: [管理费用率, 管理费率]
  unit: ratio
  kind: rate
  formulas: [admin_expense / revenue]
finance_ratio:
  en: [finance expense ratio]
  zh: [财务费用率, 财务费率]
  unit: ratio
  kind: rate
  formulas: [finance_expense / revenue]
period_expense_ratio:
  en: [period expense ratio]
  zh: [期间费用率, 期间费率]
  unit: ratio
  kind: rate
  formulas: [(selling_expense + admin_expense + rd_expense + finance_expense) / revenue,
    (selling_expense + admin_expense + finance_expense) / revenue]
tax_rate:
  en: [effective tax rate, tax rate]
  zh: [有效税率]
  unit: ratio
  kind: rate
  formulas: [income_tax / pretax_income]
cash_conversion:
  en: [cash conversion]
  zh: [净现比]
  unit: ratio
  kind: rate
  sectors: [general]
  formulas: [operating_cash_flow / net_income]
cost_income_ratio:
  en: [cost/income ratio, efficiency ratio]
  zh: [成本收入比]
  unit: ratio
  kind: rate
  sectors: [bank]
  formulas: [noninterest_expense / revenue]
loan_deposit_ratio:
  en: [loan-to-deposit ratio]
  zh: [存贷比]
  unit: ratio
  kind: balance
  sectors: [bank]
  formulas: [loans / deposits]
roe:
  en: [return on equity, ROE]
  zh: [净资产收益率, ROE]
  unit: ratio
  kind: rate
  formulas:
    - net_income_common * per_year / ((opening_equity - opening_preferred_equity + equity - preferred_equity) / 2)
    - net_income * per_year / ((opening_equity + equity) / 2)
roe_weighted:
  en: [weighted average ROE]
  zh: [加权平均净资产收益率, 加权平均ROE, 加权净资产收益率, 加权ROE]
  unit: ratio
  kind: rate
roa:
  en: [return on assets, ROA]
  zh: [总资产收益率, ROA]
  unit: ratio
  kind: rate
  formulas: [net_income_total * per_year / ((opening_total_assets + total_assets) / 2),
    net_income * per_year / ((opening_total_assets + total_assets) / 2)]
liabilities_to_assets:
  en: [liabilities to assets]
  zh: [资产负债率]
  unit: ratio
  kind: balance
  formulas: [total_liabilities / total_assets]
current_ratio:
  en: [current ratio]
  zh: [流动比率]
  unit: times
  kind: balance
  sectors: [general]
  formulas: [current_assets / current_liabilities]
inventory_days:
  en: [inventory days]
  zh: [存货周转天数]
  unit: days
  kind: rate
  sectors: [general]
  formulas: [(opening_inventory + inventory) / 2 * days / cost_of_revenue]
receivable_days:
  en: [receivable days, days sales outstanding, DSO]
  zh: [应收账款周转天数]
  unit: days
  kind: rate
  sectors: [general]
  formulas: [(opening_receivables + receivables) / 2 * days / revenue]
payable_days:
  en: [payable days, days payable outstanding]
  zh: [应付账款周转天数]
  unit: days
  kind: rate
  sectors: [general]
  formulas: [(opening_payables + payables) / 2 * days / cost_of_revenue]
price:
  en: [share price, closing price]
  zh: [股价, 收盘价]
  unit: per_share
  kind: market
high_52w:
  en: [52-week high]
  zh: [52周最高价]
  unit: per_share
  kind: market
low_52w:
  en: [52-week low]
  zh: [52周最低价]
  unit: per_share
  kind: market
turnover:
  en: [average daily turnover]
  zh: [日均成交额]
  kind: market
return_1y:
  en: [one-year return]
  zh: [近一年涨跌幅]
  unit: ratio
  kind: market
shares_outstanding:
  en: [shares outstanding]
  zh: [总股本]
  unit: shares
  kind: market
  xbrl: [EntityCommonStockSharesOutstanding, CommonStockSharesOutstanding]
  labels: [ordinary shares number, "entity common stock, shares outstanding"]
market_cap:
  en: [market cap, market capitalisation, market capitalization]
  zh: [总市值, 市值]
  kind: market
pe_ttm:
  en: [trailing P/E, P/E]
  zh: [市盈率(TTM), 市盈率]
  unit: times
  kind: market
pb:
  en: [P/B, price to book]
  zh: [市净率]
  unit: times
  kind: market
