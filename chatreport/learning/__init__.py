"""Teaching a small model its tools, after AutoAct (Qiao et al., ACL 2024). Only `training` needs the extra."""
