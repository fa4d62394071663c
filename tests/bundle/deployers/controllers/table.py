from tests.bundle.deployers.controllers.argocd import ArgoModel
from tests.bundle.deployers.controllers.flux import FluxModel
from tests.bundle.deployers.controllers.rke2 import Rke2Model

MODELS = {"argocd": ArgoModel, "flux": FluxModel, "rke2": Rke2Model}
