from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from poranduba_site.api_docs.schema import openapi


@extend_schema(exclude=True)
@api_view(["GET"])
def schema(request: Request) -> Response:
    return Response(openapi())


@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    return render(request, "api/docs.html")
